package org.chancery.bench.pipeline;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.chancery.bench.SigningOffice;
import org.chancery.keys.Algorithm;
import org.chancery.keys.KeyId;
import org.chancery.keys.SigningKey;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultFile;

/** The tokens' own rate: nothing but {@code C_SignInit} and {@code C_Sign}, with keys made as a Document Signer's are. */
final class RawSigning implements AutoCloseable {
    static final String UNIT = "raw signatures a second";

    // As long as an EF.SOD's signed attributes.
    private static final int MESSAGE_BYTES = 150;

    private final List<Vault> vaults = new ArrayList<>();
    private final List<SigningKey> keys = new ArrayList<>();
    private final AtomicInteger serial = new AtomicInteger();

    RawSigning(Path vaultFiles, Keying keying) {
        for (Algorithm algorithm : keying.signers()) {
            vaults.add(VaultFile.read(vaultFiles.resolve(SigningOffice.vault(algorithm) + ".vault"))
                    .open());
            keys.add(vaults.getLast().generate(KeyId.random(), "TEST raw rate", algorithm));
        }
    }

    /** A hybrid's two signatures count as one. */
    double perSecond(int threads, int signatures) {
        return Rate.onThreads(threads, signatures, () -> {
            byte[] message = ByteBuffer.allocate(MESSAGE_BYTES)
                    .putInt(serial.incrementAndGet())
                    .array();
            for (SigningKey key : keys) {
                key.sign(message);
            }
        });
    }

    @Override
    public void close() {
        vaults.forEach(Vault::close);
    }
}
