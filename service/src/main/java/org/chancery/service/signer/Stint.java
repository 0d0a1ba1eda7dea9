package org.chancery.service.signer;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.chancery.icao.cms.SecurityObjectSet;
import org.chancery.icao.signing.Checked;
import org.chancery.icao.signing.SodIssuer;
import org.chancery.keys.SigningKey;
import org.jspecify.annotations.Nullable;

/** One team signs under one reservation, until that is spent, a signature fails, or it may not go on. */
final class Stint<D extends Signable> {
    private final Team team;
    private final SodIssuer issuer;
    private final List<SigningKey> keys;
    private final Reservation quota;
    private final BooleanSupplier mayGoOn;
    private final AtomicReference<@Nullable RuntimeException> failure = new AtomicReference<>();

    Stint(Team team, SodIssuer issuer, List<SigningKey> keys, Reservation quota, BooleanSupplier mayGoOn) {
        this.team = team;
        this.issuer = issuer;
        this.keys = keys;
        this.quota = quota;
        this.mayGoOn = mayGoOn;
    }

    /**
     * Returns what was signed, in order, once no call is under way. The first document is signed alone and on this
     * thread: a single one waits behind no chunk, and a vault that fails every call costs the limit one signature.
     */
    List<Signing.Signature<D>> sign(List<D> documents, Executor crew) {
        List<D> covered = documents.subList(0, quota.granted());
        Optional<Signing.Signature<D>> first = covered.stream().findFirst().flatMap(this::sign);
        if (first.isEmpty()) {
            return List.of();
        }
        List<CompletableFuture<Optional<Signing.Signature<D>>>> others = covered.stream()
                .skip(1)
                .map(document -> CompletableFuture.supplyAsync(() -> sign(document), crew))
                .toList();
        // Waking for each in turn would take the cores from the crew.
        CompletableFuture.allOf(others.toArray(CompletableFuture[]::new)).join();
        return Stream.concat(first.stream(), others.stream().flatMap(other -> other.join().stream()))
                .toList();
    }

    /** The first, which stopped the others. */
    Optional<RuntimeException> failure() {
        return Optional.ofNullable(failure.get());
    }

    private Optional<Signing.Signature<D>> sign(D document) {
        try {
            if (failure.get() != null || !mayGoOn.getAsBoolean()) {
                return Optional.empty();
            }
            Checked<SecurityObjectSet> checked =
                    issuer.draft(document.dataGroupHashes()).check();
            // Counted first: a call that fails may still have signed.
            return quota.use()
                    ? Optional.of(new Signing.Signature<>(document, team.members(), checked.sign(keys)))
                    : Optional.empty();
        } catch (RuntimeException e) {
            failure.compareAndSet(null, e);
            return Optional.empty();
        }
    }
}
