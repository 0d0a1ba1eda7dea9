package org.chancery.intake;

import static org.chancery.icao.lds.ElementaryFile.COM;
import static org.chancery.icao.lds.ElementaryFile.DG1;
import static org.chancery.icao.lds.ElementaryFile.DG2;
import static org.chancery.icao.lds.ElementaryFile.SOD;
import static org.chancery.icao.lds.ElementaryFile.SOD2;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.chancery.icao.lds.Directory;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.icao.mrz.DocumentCode;
import org.chancery.icao.mrz.Mrz;

/** Checks one document's ready-made data groups. Its state, code, number and expiry are those in DG1. */
final class ReadyMadeCheck {
    private final Terms terms;
    private final Assembly assembly;
    private final FieldErrors errors = new FieldErrors();

    ReadyMadeCheck(Terms terms, Assembly assembly) {
        this.terms = terms;
        this.assembly = assembly;
    }

    Verdict verdict(DocumentFiles given, String canText) {
        Optional<String> can = assembly.can(canText, errors);
        if (!given.present().containsAll(List.of(DG1, DG2))) {
            errors.add(null, "a document needs DG1 and DG2");
            return errors.refusal(Optional.empty());
        }
        if (given.present().contains(SOD) || given.present().contains(SOD2)) {
            errors.add(null, "the document already has an EF.SOD; send only the files that are to be signed");
            return errors.refusal(Optional.empty());
        }
        DocumentFiles files = assembly.completed(given, errors);
        if (!errors.has(Column.DG14)) {
            assembly.lint(files, terms.today(), errors);
        }
        // The lint has said what is wrong with a file that cannot be read.
        FieldErrors unread = errors.has(null) ? new FieldErrors() : errors;
        Optional<Mrz> mrz = unread.in(null, () -> Lds.mrz(files.get(DG1)));
        Optional<LdsVersion> lds = unread.in(null, () -> version(files.get(COM)));
        Optional<Verdict.Identity> identity = mrz.flatMap(zone -> check(zone, files, lds.orElse(terms.lds())));
        return errors.isEmpty()
                ? new CheckedDocument(mrz.orElseThrow(), files, lds.orElseThrow(), can)
                : errors.refusal(identity);
    }

    private Optional<Verdict.Identity> check(Mrz mrz, DocumentFiles files, LdsVersion lds) {
        if (!mrz.issuingState().equals(terms.issuingState())) {
            errors.add(Column.ISSUING_STATE, Fields.otherState(terms.issuingState()));
        }
        var expiry =
                mrz.expiry().flatMap(day -> errors.in(Column.DATE_OF_EXPIRY, () -> Fields.expiry(day, terms.today())));
        var number = errors.in(Column.DOCUMENT_NUMBER, () -> {
            mrz.format().checkDocumentNumber(mrz.documentNumber());
            return mrz.documentNumber();
        });
        var code = errors.in(Column.DOCUMENT_CODE, () -> new DocumentCode(mrz.documentCode()));
        code.ifPresent(known -> {
            errors.in(Column.MRZ_FORMAT, () -> Fields.format(mrz.format().name(), known));
            errors.addAll(assembly.signers().objections(known.value(), expiry));
            assembly.fit(files, known.value(), lds, OptionalInt.empty(), errors);
        });
        return code.flatMap(known -> number.map(text -> new Verdict.Identity(known.value(), text)));
    }

    private static LdsVersion version(byte[] com) {
        Directory directory = Directory.read(com);
        return new LdsVersion(directory.lds(), directory.unicode());
    }
}
