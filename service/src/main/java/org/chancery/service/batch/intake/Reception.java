package org.chancery.service.batch.intake;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.chancery.intake.Column;
import org.chancery.intake.Verdict;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.chancery.service.document.Document;
import org.chancery.service.document.Documents;

/**
 * One batch on its way into the register, inside its transaction. It reads on after an error, to report them all. The
 * register's unique keys find what was issued before.
 */
final class Reception {
    private final Documents documents;
    private final Facility facility;
    private final RowReader reader;
    private final Faults faults;
    private final Consumer<List<Outcome.Good>> registered;

    /** Each group of new documents goes to {@code registered}, after the group's errors have gone to the faults. */
    Reception(
            Documents documents,
            Facility facility,
            RowReader reader,
            Faults faults,
            Consumer<List<Outcome.Good>> registered) {
        this.documents = documents;
        this.facility = facility;
        this.reader = reader;
        this.faults = faults;
        this.registered = registered;
    }

    void readAll(Rows rows) {
        Groups.forEach(receiver -> rows.check(reader, receiver), this::register);
    }

    private void register(List<Outcome> group) {
        Set<Documents.Numbered> issued = documents.issuedAmong(of(Outcome.Bad.class, group)
                .flatMap(bad -> bad.identity().stream())
                .map(Reception::numbered)
                .toList());
        Set<UUID> fresh = documents.insertNew(
                facility,
                of(Outcome.Good.class, group).map(Outcome.Good::document).toList());
        var accepted = new ArrayList<Outcome.Good>();
        for (Outcome outcome : group) {
            switch (outcome) {
                case Outcome.Good row when fresh.contains(row.document().id()) -> accepted.add(row);
                case Outcome.Good row ->
                    faults.add(new Outcome.Bad(row.row(), List.of(known(row.document())), Optional.empty(), true));
                case Outcome.Bad row -> faults.add(withKnown(row, issued));
            }
        }
        registered.accept(accepted);
    }

    private static <T> Stream<T> of(Class<T> kind, List<Outcome> group) {
        return group.stream().filter(kind::isInstance).map(kind::cast);
    }

    private static Documents.Numbered numbered(Verdict.Identity identity) {
        return new Documents.Numbered(identity.code(), identity.number());
    }

    private Outcome.Bad withKnown(Outcome.Bad row, Set<Documents.Numbered> issued) {
        return row.identity()
                .filter(identity -> issued.contains(numbered(identity)))
                .map(identity -> Stream.concat(Stream.of(known(identity.number(), "")), row.faults().stream()))
                .map(all -> new Outcome.Bad(row.row(), all.toList(), row.identity(), row.skippable()))
                .orElse(row);
    }

    private Problem.Fault known(Document document) {
        String number = document.number();
        return number == null
                ? new Problem.Fault(
                        null,
                        "hashes",
                        "a document with these hashes was issued before or stands earlier in this batch")
                : known(number, ", or these data groups,");
    }

    private Problem.Fault known(String number, String otherwise) {
        return new Problem.Fault(
                null,
                reader.field(Column.DOCUMENT_NUMBER),
                "a document with the number %s%s was issued before or stands earlier in this batch"
                        .formatted(number, otherwise));
    }
}
