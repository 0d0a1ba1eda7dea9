package org.chancery.service.doctor;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.chancery.keys.Activation;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Trial;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultException;
import org.chancery.keys.VaultFile;
import org.chancery.service.vault.StoredKey;

/** Looks at one vault. It logs in once at most, as the service would, and no stored key signs anything. */
final class VaultChecks {
    // Room for a smart card to make an RSA key, and for an officer at a PIN pad.
    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final Findings findings;
    private final VaultOptions options;
    private final Path path;
    private final List<StoredKey> liveKeys;
    private boolean hung;

    VaultChecks(Findings findings, VaultOptions options, Path path, List<StoredKey> liveKeys) {
        this.findings = findings;
        this.options = options;
        this.path = path;
        this.liveKeys = liveKeys;
    }

    void run() {
        findings.of("vault", path).attempt(this::examine);
    }

    private void examine(Findings found) throws IOException {
        VaultFile file = VaultFile.read(path);
        Machine.requireNotRootBeside(path);
        if (Machine.writableByAll(path)) {
            found.fault(
                    "Every user can change it, and it names code that the service runs. Run 'chmod o= " + path + "'.");
            return;
        }
        file.secretFile()
                .ifPresent(secret -> findings.of("secret-file", secret).attempt(each -> Machine.secret(each, secret)));
        if (liveKeys.stream().anyMatch(key -> key.vault().kind() != file.kind())) {
            found.fault(
                    "It says " + file.kind() + ", and the vault was set up as another kind. Put the right file back.");
        } else if (VaultFile.isBlank(path)) {
            blank(found);
        } else if (file.activation() != Activation.AUTOMATIC
                && !options.activate().contains(file.name())) {
            found.skipped("The file is sound. Only an officer opens the vault: add --activate " + file.name() + ".");
        } else {
            lookInside(found, file);
        }
    }

    /** Opening it would make a vault of it. */
    private void blank(Findings found) {
        if (liveKeys.isEmpty()) {
            found.skipped("Its folder is empty, and becomes a vault when the service first opens it.");
        } else {
            found.fault("Its folder is empty, and should hold live keys. Mount it, or bring it back from the backup.");
        }
    }

    private void lookInside(Findings found, VaultFile file) {
        Vault vault = open(file);
        try {
            found.ok("It opens (" + file.kind() + ").");
            keys(vault, file.name());
            if (file.kind() == VaultFile.Kind.PKCS11 && !options.algorithms().isEmpty()) {
                mechanisms(vault, file.name());
            }
        } finally {
            // Closing waits for every call.
            if (!hung) {
                vault.close();
            }
        }
    }

    private Vault open(VaultFile file) {
        if (file.activation() != Activation.PIN) {
            return patiently(file::open);
        }
        String pin = options.pins().apply(file.name());
        return patiently(() -> file.open(pin));
    }

    private void keys(Vault vault, String name) {
        Findings found = findings.of("keys", name);
        int sound = 0;
        for (StoredKey key : liveKeys) {
            try {
                if (patiently(() -> key.liesIn(vault))) {
                    sound++;
                } else {
                    found.fault(
                            "It lacks %s. Is it the right token? If the key is lost, restore it and run 'chancery key rebind'."
                                    .formatted(key.describePart()));
                }
            } catch (VaultException e) {
                found.fault(
                        "Cannot confirm %s: %s. Is it the right token?".formatted(key.describePart(), e.getMessage()));
            }
        }
        if (sound > 0) {
            found.ok("Live keys that are present and match the database: %d of %d.".formatted(sound, liveKeys.size()));
        }
    }

    private void mechanisms(Vault vault, String name) {
        var trials = new ArrayList<Trial>();
        for (Algorithm algorithm : options.algorithms()) {
            trials.add(report(name, patiently(() -> Trial.signing(vault, algorithm))));
        }
        report(name, patiently(() -> Trial.sealing(vault)));
        if (trials.stream().noneMatch(trial -> trial.outcome() == Trial.Outcome.WORKS)) {
            findings.of("mechanism", name)
                    .fault(
                            "None of the algorithms works. Check the token's policy, and that its user may make session keys.");
        }
    }

    private Trial report(String vault, Trial trial) {
        Findings found = findings.of("mechanism", vault + " " + trial.name());
        switch (trial.outcome()) {
            case WORKS -> found.ok("Works, with a protected key.");
            case ABSENT -> found.skipped("Not offered.");
            case FAILS ->
                found.add(
                        inUse(trial) ? Finding.Status.FAULT : Finding.Status.WARNING,
                        trial.problem() + ". Allow it in the token's policy, or keep such keys in another vault.");
            case UNSAFE ->
                found.fault(
                        trial.problem() + ". Keep no such key here until the token's policy or firmware is mended.");
        }
        return trial;
    }

    /** A half's name begins with its composite's. */
    private boolean inUse(Trial trial) {
        return liveKeys.stream().anyMatch(key -> trial.name().startsWith(key.algorithmName()));
    }

    /** A call into a vendor's module cannot be interrupted, so one that hangs is left behind. */
    private <T> T patiently(Supplier<T> call) {
        var task = new FutureTask<T>(call::get);
        Thread.ofPlatform().daemon().start(task);
        try {
            return task.get(PATIENCE.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        } catch (TimeoutException | InterruptedException e) {
            hung = true;
            throw new IllegalStateException(
                    "The vault gave no answer within " + PATIENCE.toMinutes()
                            + " minutes. Check the HSM and the way to it.",
                    e);
        }
    }
}
