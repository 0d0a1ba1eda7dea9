package org.chancery.seal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.chancery.fuzz.Checks.require;
import static org.chancery.fuzz.Checks.unlessRefused;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.bouncycastle.bcpg.ArmoredInputStream;
import org.chancery.fuzz.Checks;
import org.chancery.fuzz.Target;
import org.chancery.fuzz.Utopia;
import org.chancery.fuzz.Workshop;

/** A sender's OpenPGP certificate, and a secret key. */
public final class OpenPgpKeyTarget implements Target {
    private final List<Correspondents> pairs;

    public OpenPgpKeyTarget(Workshop workshop) throws IOException {
        pairs = List.of(Correspondents.of(Suite.CLASSICAL, workshop), Correspondents.of(Suite.POST_QUANTUM, workshop));
    }

    @Override
    public List<byte[]> seeds() throws IOException {
        var seeds = new ArrayList<byte[]>();
        for (Correspondents pair : pairs) {
            seeds.add(binary(pair.authority().certificate().armored().getBytes(UTF_8)));
            seeds.add(binary(pair.authorityFile()));
        }
        seeds.add(pairs.getFirst().authority().certificate().armored().getBytes(UTF_8));
        return seeds;
    }

    private static byte[] binary(byte[] armored) throws IOException {
        try (var in = new ArmoredInputStream(new ByteArrayInputStream(armored))) {
            return in.readAllBytes();
        }
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        var certificate = unlessRefused(SealException.class, () -> SealCertificate.read(input));
        if (certificate.isPresent()) {
            use(certificate.get());
            return true;
        }
        return unlessRefused(SealException.class, () -> SealKey.read(input, () -> "specimen"))
                .isPresent();
    }

    /** As the service does when a sender is admitted, and when results are sealed for it. */
    private void use(SealCertificate certificate) throws IOException {
        Checks.shown(certificate.name(), certificate.suite(), certificate.expiry(Utopia.NOW));
        SealCertificate stored = SealCertificate.read(certificate.armored().getBytes(UTF_8));
        require(stored.hasFingerprint(certificate.fingerprint()), "a stored certificate is the same key");
        Correspondents pair = pairs.get(certificate.suite() == Suite.CLASSICAL ? 0 : 1);
        unlessRefused(SealException.class, () -> pair.authority().certificate().merge(certificate));
        unlessRefused(SealException.class, () -> {
            new Sealer(pair.facility(), certificate, Utopia.NOW)
                    .seal(Map.of(), out -> out.write(0), OutputStream.nullOutputStream());
            return certificate;
        });
    }
}
