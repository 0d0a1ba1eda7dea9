package org.chancery.seal;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import org.bouncycastle.bcpg.ArmoredOutputStream;
import org.bouncycastle.bcpg.PacketFormat;
import org.bouncycastle.openpgp.api.OpenPGPCertificate;
import org.bouncycastle.openpgp.api.OpenPGPImplementation;
import org.bouncycastle.openpgp.api.OpenPGPKeyReader;
import org.bouncycastle.openpgp.api.bc.BcOpenPGPImplementation;

/** What the classes here share of Bouncy Castle. */
final class Pgp {
    /** How far another machine's clock may be ahead. */
    static final Duration SKEW = Duration.ofDays(1);

    static final int BUFFER_BYTES = 1 << 16;

    /** A private notation's name needs a domain (RFC 9580, 5.2.3.24). This one is reserved, so it is nobody else's. */
    static final String LABEL_SUFFIX = "@chancery.invalid";

    static final OpenPGPImplementation BC = new BcOpenPGPImplementation();

    private static final int MOST_KEY_BYTES = 1 << 20;

    private Pgp() {}

    /** The one key of a file, secret or public, armored or not. */
    static OpenPGPCertificate readKey(byte[] file) {
        if (file.length > MOST_KEY_BYTES) {
            throw new SealException("This is larger than 1 MB, so it is no OpenPGP key.");
        }
        List<OpenPGPCertificate> keys;
        try {
            keys = new OpenPGPKeyReader(BC).parseKeysOrCertificates(file);
            // The reader takes some that cannot be written out again, such as a primary key that cannot sign.
            for (OpenPGPCertificate key : keys) {
                key.getPGPPublicKeyRing().encode(OutputStream.nullOutputStream());
                OutputStream.nullOutputStream().write(key.getEncoded());
            }
        } catch (IOException | RuntimeException e) {
            throw new SealException("This is no OpenPGP key, or it is damaged.", e);
        }
        if (keys.isEmpty()) {
            throw new SealException("This is no OpenPGP key.");
        }
        if (keys.size() > 1) {
            throw new SealException("This holds " + keys.size() + " OpenPGP keys. Export the one that is meant.");
        }
        return keys.getFirst();
    }

    static String armor(OpenPGPCertificate key) {
        try {
            // With its checksum, without which GnuPG 2.2 misreads some lengths of armor.
            return key.toAsciiArmoredString(
                    PacketFormat.CURRENT, ArmoredOutputStream.builder().clearHeaders());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static String hex(byte[] fingerprint) {
        return HexFormat.of().withUpperCase().formatHex(fingerprint);
    }
}
