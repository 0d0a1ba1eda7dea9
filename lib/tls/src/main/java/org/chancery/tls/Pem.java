package org.chancery.tls;

import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.PrivateKey;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.pkcs.PrivateKeyInfo;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509CertificateConverter;
import org.bouncycastle.openssl.PEMEncryptedKeyPair;
import org.bouncycastle.openssl.PEMException;
import org.bouncycastle.openssl.PEMKeyPair;
import org.bouncycastle.openssl.PEMParser;
import org.bouncycastle.openssl.jcajce.JcaPEMKeyConverter;
import org.bouncycastle.openssl.jcajce.JcePEMDecryptorProviderBuilder;
import org.bouncycastle.pkcs.PKCS8EncryptedPrivateKeyInfo;
import org.bouncycastle.pkcs.PKCSException;
import org.bouncycastle.pkcs.jcajce.JcePKCSPBEInputDecryptorProviderBuilder;

/** Certificates and keys as OpenSSL writes them. An error names the file, and never quotes it. */
public final class Pem {
    private static final int MOST_BYTES = 4 << 20;

    private Pem() {}

    /** At least one, in the file's order. Whatever else the file holds, such as a key, is passed over. */
    public static List<X509Certificate> certificates(Path file) {
        var certificates = new ArrayList<X509Certificate>();
        for (Object object : objects(file)) {
            if (object instanceof X509CertificateHolder holder) {
                try {
                    // The provider does not know an Edwards key by the JDK's name for it.
                    X509Certificate certificate = new JcaX509CertificateConverter()
                            .setProvider(Providers.CRYPTO)
                            .getCertificate(holder);
                    // Only the JDK finds damaged dates and names at once.
                    new JcaX509CertificateConverter().getCertificate(holder);
                    certificates.add(certificate);
                } catch (CertificateException | RuntimeException e) {
                    throw new IllegalArgumentException(file + " holds a damaged certificate", e);
                }
            }
        }
        if (certificates.isEmpty()) {
            throw new IllegalArgumentException(file + " holds no certificate in PEM form (BEGIN CERTIFICATE)");
        }
        return List.copyOf(certificates);
    }

    static PrivateKey privateKey(Path file, Optional<String> password) {
        PrivateKeyInfo key = objects(file).stream()
                .flatMap(object -> opened(object, file, password).stream())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(file + " holds no private key in PEM form"));
        try {
            return new JcaPEMKeyConverter().setProvider(Providers.CRYPTO).getPrivateKey(key);
        } catch (PEMException e) {
            throw new IllegalArgumentException(file + " holds a damaged key, or one of an unknown kind");
        }
    }

    private static byte[] bytes(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MOST_BYTES);
        } catch (NoSuchFileException e) {
            throw new IllegalArgumentException(file + ": no such file", e);
        } catch (AccessDeniedException e) {
            throw new IllegalArgumentException(file + ": permission denied", e);
        } catch (IOException e) {
            throw new IllegalArgumentException(file + " cannot be read: " + e.getMessage(), e);
        }
    }

    private static Optional<PrivateKeyInfo> opened(Object object, Path file, Optional<String> password) {
        boolean encrypted = object instanceof PKCS8EncryptedPrivateKeyInfo || object instanceof PEMEncryptedKeyPair;
        if (encrypted && password.isEmpty()) {
            throw new IllegalArgumentException(file + " is encrypted, and no password is given for it");
        }
        char[] secret = password.orElse("").toCharArray();
        try {
            return switch (object) {
                case PrivateKeyInfo key -> Optional.of(key);
                case PEMKeyPair pair -> Optional.of(pair.getPrivateKeyInfo());
                case PKCS8EncryptedPrivateKeyInfo sealed ->
                    Optional.of(sealed.decryptPrivateKeyInfo(new JcePKCSPBEInputDecryptorProviderBuilder()
                            .setProvider(Providers.CRYPTO)
                            .build(secret)));
                case PEMEncryptedKeyPair sealed ->
                    Optional.of(sealed.decryptKeyPair(new JcePEMDecryptorProviderBuilder()
                                    .setProvider(Providers.CRYPTO)
                                    .build(secret))
                            .getPrivateKeyInfo());
                default -> Optional.empty();
            };
        } catch (PKCSException | IOException | RuntimeException e) {
            throw new IllegalArgumentException("The password does not open " + file);
        }
    }

    private static List<Object> objects(Path file) {
        // An editor may have put a byte order mark first.
        String text = new String(bytes(file), StandardCharsets.UTF_8).replace("\uFEFF", "");
        var objects = new ArrayList<Object>();
        try (var parser = new PEMParser(new StringReader(text))) {
            for (Object object = parser.readObject(); object != null; object = parser.readObject()) {
                objects.add(object);
            }
            return objects;
        } catch (IOException | RuntimeException e) {
            throw new IllegalArgumentException(file + " is damaged or cut short: it cannot be read as PEM");
        }
    }
}
