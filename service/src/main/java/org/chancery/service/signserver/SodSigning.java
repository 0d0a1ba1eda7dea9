package org.chancery.service.signserver;

import java.time.Clock;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.icao.signing.Mode;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Ids;
import org.chancery.service.document.Document;
import org.chancery.service.document.Documents;
import org.chancery.service.document.SignedDocument;
import org.chancery.service.document.SingleSigning;
import org.chancery.service.signer.Shift;
import org.chancery.service.signer.Signing;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Signs for the servlet, by the one way in which every single document is signed. */
@Component
public final class SodSigning {
    private final Signing signing;
    private final SingleSigning single;
    private final Documents documents;
    private final Clock clock;

    SodSigning(Signing signing, SingleSigning single, Documents documents, Clock clock) {
        this.signing = signing;
        this.single = single;
        this.documents = documents;
        this.clock = clock;
    }

    /** The security object, with its tag. The same hashes get the same bytes again. */
    public byte[] sign(Worker worker, SodForm form, Caller.Machine line) {
        Shift shift = signing.shift(line.facility());
        Document document = form.document(worker).toDocument(Ids.next(), LocalDate.now(clock), shift);
        requireDeliverable(document, form);
        SignedDocument signed = signed(shift, document, line);
        requireSameLds(document.lds(), signed);
        return file(signed.mode(), form) == ElementaryFile.SOD ? signed.sod() : Objects.requireNonNull(signed.sod2());
    }

    /** Of the signer that would now sign: a hybrid's classical one, unless the second file is asked for. */
    public Optional<Certificate> certificate(Worker worker, SodForm form, Facility facility) {
        int seat = form.file().equals(Optional.of(ElementaryFile.SOD2)) ? 1 : 0;
        return signing.shift(facility).certificates(worker.documentCode()).stream()
                .skip(seat)
                .findFirst();
    }

    /** Before anything is signed. A document that is known keeps the mode of its day. */
    private void requireDeliverable(Document document, SodForm form) {
        if (!documents.knows(document)) {
            file(document.mode(), form);
        }
    }

    /** A line that knows nothing of the second file would write a chip that announces one and lacks it. */
    private static ElementaryFile file(Mode mode, SodForm form) {
        Optional<ElementaryFile> asked = form.file();
        if (mode == Mode.HYBRID_2) {
            return asked.orElseThrow(
                    () -> SodForm.bad(
                            "In the mode hybrid-2 a chip holds two security objects. Send the request twice, with file=EF.SOD and with file=EF.SOD2, and write both."));
        }
        if (asked.equals(Optional.of(ElementaryFile.SOD2))) {
            throw SodForm.bad("A document in the mode " + mode + " has no EF.SOD2.");
        }
        return ElementaryFile.SOD;
    }

    /** The form has been checked, so what is left to go wrong is a document that is another's, or the signer. */
    private SignedDocument signed(Shift shift, Document document, Caller.Machine line) {
        try {
            return single.sign(shift, document, line);
        } catch (Problem problem) {
            HttpStatus status = documents.knows(document) ? HttpStatus.BAD_REQUEST : HttpStatus.SERVICE_UNAVAILABLE;
            throw new Problem(status, problem.body().detail());
        }
    }

    /** EF.COM states the versions too, and the two must agree. */
    private static void requireSameLds(LdsVersion asked, SignedDocument signed) {
        Optional<SecurityObject.VersionInfo> expected = asked.statedInSod()
                ? Optional.of(new SecurityObject.VersionInfo(asked.lds(), asked.unicode()))
                : Optional.empty();
        if (!SecurityObject.read(signed.sod()).versionInfo().equals(expected)) {
            throw SodForm.bad("These data groups were signed before, under another LDS or Unicode version.");
        }
    }
}
