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

    /** A certificate for a Document Signer or a list signer, which its holder recognizes by the key. */
    @JsonTypeName("certificate-issued")
    record CertificateIssued(Line line, byte[] certificate) implements Message {}

    /** A new CSCA key, with the link from its predecessor if it has one. */
    @JsonTypeName("key-published")
    record KeyPublished(Line line, byte[] root, byte @Nullable [] link) implements Message {}

    @JsonTypeName("crl-published")
    record CrlPublished(Line line, long number, byte[] crl) implements Message {}
}
