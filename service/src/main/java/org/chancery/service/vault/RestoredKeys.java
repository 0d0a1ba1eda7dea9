package org.chancery.service.vault;

import java.util.List;
import org.bouncycastle.asn1.pkcs.PKCSObjectIdentifiers;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Name;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.ForeignKey;
import org.chancery.keys.KeyId;
import org.chancery.keys.SigningKey;
import org.chancery.keys.ThrowAwayKeys;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Finds keys that came into a vault from outside: another system's, or ours from a vendor's backup. */
@Component
public final class RestoredKeys {
    private final Vaults vaults;
    private final KeyRegister register;

    RestoredKeys(Vaults vaults, KeyRegister register) {
        this.register = register;
        this.vaults = vaults;
    }

    /** How a certified key signs: as named, or else as its certificate is signed if that fits, or else the catalogue's first. */
    public static Algorithm algorithm(Certificate certificate, @Nullable String named) {
        List<Algorithm> fitting = Algorithms.forKey(certificate.publicKey());
        if (fitting.isEmpty() || (named != null && !fitting.contains(Algorithms.named(named)))) {
            throw new IllegalArgumentException("the key (" + certificate.key().description()
                    + ") fits only these algorithms of the catalogue: " + fitting);
        }
        boolean pss = isPss(certificate.signatureAlgorithm());
        Algorithm usual = fitting.stream()
                .filter(algorithm -> isPss(algorithm.signatureIdentifier()) == pss)
                .findFirst()
                .orElse(fitting.getFirst());
        return named == null ? usual : Algorithms.named(named);
    }

    private static boolean isPss(AlgorithmIdentifier identifier) {
        return identifier.getAlgorithm().equals(PKCSObjectIdentifiers.id_RSASSA_PSS);
    }

    /** The private half of a certificate's key, if it is fit for adoption. Signs nothing. */
    public FoundKey adoptable(
            Vaults.Registered vault, SubjectPublicKeyInfo publicKey, Algorithm algorithm, boolean acceptWrappable) {
        if (algorithm.composite()) {
            throw Problem.invalid(
                    "vault",
                    "a composite key cannot be adopted, as nothing shows that its halves served no other purpose");
        }
        if (register.isHalf(publicKey)) {
            throw Problem.conflict("That key is a half of a composite, and may serve no other purpose.");
        }
        ForeignKey key = locate(vault, publicKey, "the certificate");
        if (key.extractable() && !acceptWrappable) {
            throw Problem.invalid(
                    "acceptWrappable",
                    "the key '" + key.label()
                            + "' can be exported wrapped; to adopt it all the same, say so (--accept-wrappable)");
        }
        return new FoundKey(
                vault,
                key.id().hex(),
                key.label().replace('\0', ' '),
                algorithm.name(),
                key.extractable(),
                key.generatedInside(),
                key.everExtractable());
    }

    /** That the key is still as it was found, and really signs. */
    public void confirm(FoundKey found, SubjectPublicKeyInfo publicKey) {
        Algorithm algorithm = Algorithms.named(found.algorithm());
        if (!found.equals(adoptable(found.vault(), publicKey, algorithm, /* acceptWrappable= */ true))) {
            throw Problem.conflict("The key's attributes changed after this was requested. Request it anew.");
        }
        prove(new Place(found.vault(), new KeyId(found.handle())), algorithm, 0, publicKey);
    }

    /** Where one of our keys, or a composite's half, lies in a vault, once it has proved to be the same. A retired one signs nothing even for that. */
    public KeyId find(StoredKey key, Vaults.Registered vault) {
        if (key.purpose() == KeyPurpose.PERSONAL_DATA) {
            vaults.open(vault)
                    .findSealingKey(key.handle())
                    .orElseThrow(() -> absent(vault, key.describe()))
                    .open(key.witness(), Keys.WITNESS);
            return key.handle();
        }
        return find(key, key.part(), vault);
    }

    /** That a key, with both its halves if it has two, still lies where the register says. */
    public void confirm(StoredKey key) {
        for (int part = 0; part < key.places().size(); part++) {
            find(key, part, key.places().get(part).vault());
        }
    }

    private KeyId find(StoredKey key, int part, Vaults.Registered vault) {
        SubjectPublicKeyInfo publicKey = key.algorithm().split(key.publicKey()).get(part);
        KeyId handle = locate(vault, publicKey, key.describe()).id();
        if (key.live()) {
            prove(new Place(vault, handle), key.algorithm(), part, publicKey);
        }
        return handle;
    }

    private ForeignKey locate(Vaults.Registered vault, SubjectPublicKeyInfo publicKey, String owner) {
        ForeignKey key = vaults.open(vault).locate(publicKey).orElseThrow(() -> absent(vault, owner));
        if (!key.sensitive()) {
            throw Problem.invalid(
                    "vault", "the key '" + key.label() + "' is not sensitive: anyone with the PIN can read it");
        }
        return key;
    }

    /** With a request that is verified and thrown away. A half gets a throw-away partner, as its own may be out of reach. */
    private void prove(Place place, Algorithm algorithm, int part, SubjectPublicKeyInfo publicKey) {
        Algorithm own = algorithm.parts().get(part);
        SigningKey found =
                vaults.open(place.vault()).find(place.handle(), own, publicKey).orElseThrow();
        SigningKey key = algorithm.join(algorithm.parts().stream()
                .map(each -> each.equals(own) ? found : ThrowAwayKeys.generate(each))
                .toList());
        Name name = new NameParts("UT", null, "Proof of possession").toName();
        new Subject(name, new Contact("proof.invalid", "UTO"), key.publicKey())
                .request(algorithm)
                .check()
                .sign(key);
    }

    private static Problem absent(Vaults.Registered vault, String owner) {
        return Problem.invalid(
                "vault",
                "the vault " + vault.name() + " holds no private key for " + owner
                        + ". Some tokens show an EC key only if its certificate or public key is stored under the same id");
    }
}
