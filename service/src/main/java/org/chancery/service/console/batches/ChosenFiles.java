package org.chancery.service.console.batches;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.chancery.intake.internal.LooseFiles;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Problem;
import org.chancery.service.batch.intake.Format;
import org.chancery.service.batch.intake.Ticket;
import org.chancery.service.batch.intake.Uploads;
import org.chancery.service.console.Form;
import org.chancery.service.console.Text;

/** The files of the batch that a clerk is preparing. Each is kept until another is chosen in its place. */
public record ChosenFiles(Optional<Ticket> file, Optional<Ticket> portraits) {
    static final ChosenFiles NONE = new ChosenFiles(Optional.empty(), Optional.empty());

    private static final int LONGEST_NAME = 100;

    /** Those of earlier forms. */
    static ChosenFiles keptIn(Form form) {
        return new ChosenFiles(Ticket.parse(form.text("keptFile")), Ticket.parse(form.text("keptPortraits")));
    }

    /** Stores the files that come with the form. What is wrong with them is noted in the form. */
    static ChosenFiles arrivingIn(Form form, Uploads uploads, Caller.Human clerk) {
        ChosenFiles earlier = keptIn(form);
        uploads.keepOnly(earlier.tickets(), clerk);
        var receiver = new Receiver(form, uploads.receive(clerk), uploads.receive(clerk));
        form.eachFile(receiver);
        ChosenFiles now = receiver.inPlaceOf(earlier);
        uploads.keepOnly(now.tickets(), clerk);
        return now;
    }

    /** As the API would take the batch: a CSV file goes into a ZIP with its portraits, and anything else as it is. */
    InputStream body(Format format, Uploads uploads, Caller.Human clerk) throws IOException {
        Ticket ticket = file.orElseThrow(() -> Problem.invalid("file", "must be chosen"));
        Supplier<InputStream> content = () -> uploads.open(ticket, clerk);
        String start;
        try (InputStream in = content.get()) {
            start = new String(in.readNBytes(4), StandardCharsets.ISO_8859_1);
        }
        if (start.isEmpty()) {
            throw Problem.invalid("file", "is empty");
        }
        boolean zip = start.equals("PK\3\4") || start.equals("PK\5\6");
        if (format == Format.ZIP ? start.startsWith("{") : zip) {
            throw Problem.invalid("format", "does not fit the file, which looks like " + (zip ? "a ZIP" : "NDJSON"));
        }
        if (format == Format.ZIP && !zip) {
            return new LooseFiles(
                    content,
                    portraits.map(bundle -> uploads.open(bundle, clerk)).orElseGet(InputStream::nullInputStream));
        }
        if (portraits.isPresent()) {
            throw Problem.invalid(
                    "portraits",
                    "are taken only with a CSV file. A ZIP or NDJSON brings its own, so discard these files and choose it alone");
        }
        return content.get();
    }

    private List<Ticket> tickets() {
        return Stream.concat(file.stream(), portraits.stream()).toList();
    }

    /** Sorts a form's files into the batch file and a bundle of the others. */
    private static final class Receiver implements Form.FileReader {
        private final Form form;
        private final Uploads.Arrival file;
        private final Uploads.Arrival bundle;
        private String fileName = "";
        private int bundled;

        Receiver(Form form, Uploads.Arrival file, Uploads.Arrival bundle) {
            this.form = form;
            this.file = file;
            this.bundle = bundle;
        }

        @Override
        public void read(String field, String name, InputStream content) throws IOException {
            if (field.equals("portraits")) {
                LooseFiles.bundle(name, content, bundle);
                bundled++;
            } else if (fileName.isEmpty()) {
                content.transferTo(file);
                fileName = name.substring(0, Math.min(name.length(), LONGEST_NAME));
            } else {
                form.fault("file", "must be one file");
            }
        }

        ChosenFiles inPlaceOf(ChosenFiles earlier) {
            return new ChosenFiles(
                    fileName.isEmpty() ? earlier.file() : finish("file", file, fileName),
                    bundled == 0 ? earlier.portraits() : finish("portraits", bundle, Text.count(bundled, "file")));
        }

        private Optional<Ticket> finish(String field, Uploads.Arrival arrival, String label) {
            Optional<Ticket> ticket = arrival.finish(label);
            if (ticket.isEmpty()) {
                form.fault(
                        field,
                        "must be at most %d GB. Send a larger batch with chancery batch submit"
                                .formatted(Uploads.MOST_BYTES >> 30));
            }
            return ticket;
        }
    }
}
