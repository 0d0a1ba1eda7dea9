package org.chancery.service.csca;

import java.util.List;
import java.util.UUID;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.NameParts;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.x509.Name;
import org.chancery.keys.SigningKey;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.Vaults;
import org.jspecify.annotations.Nullable;

/**
 * The content of a ceremony that makes a CSCA key.
 *
 * @param link present if an existing key is to vouch for the new one
 */
public record KeyPlan(
        Line line,
        String algorithm,
        Vaults.Registered vault,
        String country,
        String organization,
        String commonName,
        String state,
        String contact,
        Periods periods,
        List<String> crlUrls,
        KeyPlan.@Nullable Link link) {

    /** The key that signs the link, and the CRL that would revoke it. */
    record Link(Line line, UUID issuer, List<String> crlUrls) {}

    Name name() {
        return new NameParts(country, organization, commonName).toName();
    }

    Subject subject(SigningKey key) {
        return new Subject(name(), new Contact(contact, state), key.publicKey());
    }
}
