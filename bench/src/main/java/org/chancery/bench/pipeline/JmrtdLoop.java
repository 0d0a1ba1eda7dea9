package org.chancery.bench.pipeline;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.Provider;
import java.security.Security;
import java.security.Signature;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import org.chancery.bench.TokenFile;
import org.chancery.keys.Digest;
import org.chancery.keys.Vault;
import org.chancery.keys.VaultFile;
import org.jmrtd.lds.SODFile;

/** What integrators write today: JMRTD's {@code SODFile} over SunPKCS11, with RSA-2048. It neither verifies nor stores. */
final class JmrtdLoop implements AutoCloseable {
    private static final String SIGNATURE = "SHA256withRSA";

    private final SpecimenDocuments specimens = new SpecimenDocuments(Digest.SHA_256);
    private final Vault token;
    private final Provider provider;
    private final KeyPair key;
    private final X509Certificate certificate;

    /** The certificate is only embedded, for its weight. */
    JmrtdLoop(Path vaultFile, byte[] certificate) throws IOException {
        // Opening the vault gives the module its configuration, and logs the process in.
        token = VaultFile.read(vaultFile).open();
        provider = Security.getProvider("SunPKCS11").configure("""
                --name = bench
                library = "%s"
                slotListIndex = 0
                attributes(generate, CKO_PRIVATE_KEY, *) = {
                    CKA_TOKEN = true
                    CKA_PRIVATE = true
                    CKA_SENSITIVE = true
                    CKA_EXTRACTABLE = false
                }
                """.formatted(new TokenFile(vaultFile).module()));
        Security.addProvider(provider);
        try {
            var generator = KeyPairGenerator.getInstance("RSA", provider);
            generator.initialize(2048);
            key = generator.generateKeyPair();
            this.certificate = (X509Certificate)
                    CertificateFactory.getInstance("X.509").generateCertificate(new ByteArrayInputStream(certificate));
            requireRealSignatures();
        } catch (GeneralSecurityException e) {
            close();
            throw new IllegalStateException("SunPKCS11 cannot use the token: " + e.getMessage(), e);
        }
    }

    double perSecond(int documents) {
        return Rate.onThreads(Rate.CORES, documents, () -> {
            var _ = sign().getEncoded();
        });
    }

    /** JMRTD only logs a failure to sign. */
    private void requireRealSignatures() throws GeneralSecurityException {
        SODFile sod = sign();
        var verifier = Signature.getInstance(SIGNATURE, "SunRsaSign");
        verifier.initVerify(key.getPublic());
        verifier.update(sod.getEContent());
        if (!verifier.verify(sod.getEncryptedDigest())) {
            throw new IllegalStateException("JMRTD's EF.SOD does not verify");
        }
    }

    private SODFile sign() {
        try {
            return new SODFile(
                    "SHA-256",
                    SIGNATURE,
                    specimens.hashed().hashes(),
                    key.getPrivate(),
                    certificate,
                    provider.getName());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("JMRTD cannot sign: " + e.getMessage(), e);
        }
    }

    @Override
    public void close() {
        Security.removeProvider(provider.getName());
        token.close();
    }
}
