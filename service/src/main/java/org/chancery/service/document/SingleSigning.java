package org.chancery.service.document;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.chancery.service.signer.Shift;
import org.chancery.service.signer.Signing;
import org.springframework.stereotype.Component;

/** Signs one document while its caller waits. A repeat gets the stored bytes. */
@Component
public final class SingleSigning {
    private final Documents documents;
    private final SecurityObjects securityObjects;
    private final Signing signing;

    private final SingleStoring storing;

    SingleSigning(Documents documents, SecurityObjects securityObjects, Signing signing, SingleStoring storing) {
        this.documents = documents;
        this.securityObjects = securityObjects;
        this.signing = signing;
        this.storing = storing;
    }

    /** The shift is the one that gave the document its mode. */
    public SignedDocument sign(Shift shift, Document document, Caller.Machine caller) {
        Facility facility = caller.facility();
        // Nearly every document is new, and that is the cheaper question.
        Optional<SignedDocument> earlier =
                documents.knows(document) ? signedBefore(document, facility) : Optional.empty();
        if (earlier.isPresent()) {
            return earlier.get();
        }
        // If a repeat gets there first, its signature stands.
        return storing.store(signing.sign(shift, document), caller)
                .or(() -> signedBefore(document, facility))
                .orElseThrow();
    }

    private Optional<SignedDocument> signedBefore(Document document, Facility facility) {
        List<Documents.Registered> known = documents.like(document);
        if (known.isEmpty()) {
            return Optional.empty();
        }
        List<Documents.Registered> standing =
                known.stream().filter(registered -> !registered.replaced()).toList();
        (standing.isEmpty() ? known : standing).forEach(registered -> requireSame(document, registered, facility));
        if (standing.isEmpty()) {
            throw Problem.conflict("This document was remade. It is void, and is never issued again.");
        }
        if (standing.getFirst().cancelled()) {
            throw Problem.conflict("This document's batch was cancelled, so its EF.SOD is not handed out.");
        }
        return Optional.of(securityObjects
                .find(facility, standing.getFirst().document().id())
                .orElseThrow(() -> Problem.conflict("This document is in a batch that has not signed it yet.")));
    }

    private static void requireSame(Document asked, Documents.Registered registered, Facility facility) {
        Document stored = registered.document();
        if (!registered.facility().equals(facility.id())) {
            throw Problem.conflict("Another facility has issued this document.");
        }
        if (!Arrays.equals(asked.hashes().identity(), stored.hashes().identity())) {
            throw Problem.conflict(
                    "The document number " + asked.number() + " was issued before, with other data groups.");
        }
        if (asked.number() != null
                && !(asked.number().equals(stored.number()) && asked.code().equals(stored.code()))) {
            throw Problem.conflict("These data groups were signed before, under another document number or none.");
        }
    }
}
