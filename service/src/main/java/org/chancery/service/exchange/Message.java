package org.chancery.service.exchange;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.UUID;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/** What one role tells another. Certificates, requests and CRLs travel as DER. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
public sealed interface Message {

    /** A signer or the PKD asks for a certificate. The id is that of its Document Signer or list signer. */
    @JsonTypeName("certificate-wanted")
    record CertificateWanted(UUID id, byte[] csr, Wishes wishes) implements Message {}

    /** What only the CSCA says, to the signers and the PKD. */
    sealed interface FromCsca extends Message {}

    /** A certificate for a Document Signer or a list signer, which its holder recognizes by the key. */
    @JsonTypeName("certificate-issued")
    record CertificateIssued(Line line, byte[] certificate) implements FromCsca {}

    /** Goes out at once, so that a signer stops even where the CRL has to wait. The serial is in hex. */
    @JsonTypeName("certificate-revoked")
    record CertificateRevoked(Line line, String serial) implements FromCsca {}

    /** A new CSCA key, with the link from its predecessor if it has one. */
    @JsonTypeName("key-published")
    record KeyPublished(Line line, byte[] root, byte @Nullable [] link) implements FromCsca {}

    @JsonTypeName("crl-published")
    record CrlPublished(Line line, long number, byte[] crl) implements FromCsca {}
}
