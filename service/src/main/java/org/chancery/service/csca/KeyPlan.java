package org.chancery.service.csca;

import java.util.List;
import java.util.UUID;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.signing.Checked;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Name;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Keys;
import org.chancery.service.vault.Placement;
import org.chancery.service.vault.Vaults;
import org.jspecify.annotations.Nullable;

/**
 * The content of a ceremony that makes a CSCA key.
 *
 * @param encodedName DER, so that a name is carried on byte for byte
 * @param link present if an existing key is to vouch for the new one
 * @param activate whether it signs at once, with no stages
 */
public record KeyPlan(
        Line line,
        int generation,
        String algorithm,
        Placement placement,
        boolean wrappable,
        String label,
        byte[] encodedName,
        String state,
        String contact,
        Periods periods,
        List<String> crlUrls,
        KeyPlan.@Nullable Link link,
        boolean activate) {

    /** The key that signs the link, and the CRL that would revoke it. */
    record Link(Line line, UUID issuer, List<String> crlUrls) {}

    Name name() {
        return Name.read(encodedName);
    }

    Subject subject(SubjectPublicKeyInfo key) {
        return new Subject(name(), new Contact(contact, state), key);
    }

    /** Where the key is made. */
    public List<Vaults.Registered> vaults() {
        return placement.vaults(Algorithms.named(algorithm));
    }

    Keys.Order order() {
        return new Keys.Order(placement, KeyPurpose.CSCA, Algorithms.named(algorithm), label, wrappable);
    }

    Checked<Certificate> root(SubjectPublicKeyInfo key, Algorithm signingWith) {
        return Csca.root(subject(key), signingWith, periods.terms(crlUrls)).check();
    }
}
