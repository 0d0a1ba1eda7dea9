package org.chancery.service.csca;

import java.util.List;
import java.util.UUID;
import org.chancery.icao.signing.Contact;
import org.chancery.icao.signing.Csca;
import org.chancery.icao.signing.Draft;
import org.chancery.icao.signing.Subject;
import org.chancery.icao.signing.Terms;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.service.api.Problem;
import org.chancery.service.exchange.Profile;
import org.chancery.service.installation.Line;

/** The content of a ceremony that certifies a Document Signer or a list signer. */
public record CertificatePlan(
        Profile profile,
        Line line,
        UUID issuer,
        List<String> documentTypes,
        String state,
        String contact,
        Periods periods,
        List<String> crlUrls,
        byte[] csr) {

    /** Refuses a request that does not prove possession of its key. */
    Subject subject() {
        return Problem.inField(
                "csr", () -> Subject.requesting(CertificateRequest.read(csr), new Contact(contact, state)));
    }

    Draft<Certificate> draft(Csca csca) {
        Terms terms = periods.terms(crlUrls);
        return switch (profile) {
            case DOCUMENT_SIGNER -> csca.documentSigner(subject(), terms, documentTypes);
            case MASTER_LIST_SIGNER -> csca.masterListSigner(subject(), terms);
            case DEVIATION_LIST_SIGNER -> csca.deviationListSigner(subject(), terms);
            case ROOT, LINK -> throw new IllegalStateException("A CSCA certificate is never requested");
        };
    }
}
