package org.chancery.intake;

import java.util.EnumMap;
import java.util.Optional;
import org.chancery.intake.Sheet.Line;
import org.chancery.intake.internal.scratch.ScratchIndex;

/**
 * Checks the rows of one CSV file in turn.
 *
 * @param firstRows where each document number was first seen
 */
record RowCheck(Source source, Header header, FileDates dates, DocumentChecker checker, ScratchIndex firstRows) {
    /** Empty for a row whose only fault is a column that the header lacks, which is reported once. */
    Optional<CheckedRow> check(Line line) {
        var errors = new FieldErrors();
        // The cells of a misshapen row are not in their columns, so their errors would only mislead.
        Optional<String> misshapen = misshapen(line);
        if (misshapen.isPresent()) {
            errors.add(null, misshapen.get());
            return Optional.of(new CheckedRow(line.number(), errors.refusal(Optional.empty()), !line.runaway()));
        }
        HolderFields holder = read(line, errors);
        Verdict verdict = checker.check(holder);
        if (verdict instanceof Verdict.Refused refused) {
            errors.addAll(refused.errors().stream()
                    .filter(error -> !errors.has(error.column()) && !header.lacks(error.column()))
                    .toList());
        }
        boolean duplicate = isDuplicate(line, holder, errors);
        if (!errors.isEmpty()) {
            return Optional.of(new CheckedRow(
                    line.number(), errors.refusal(duplicate ? Optional.empty() : identity(verdict)), true));
        }
        return verdict instanceof CheckedDocument
                ? Optional.of(new CheckedRow(line.number(), verdict, true))
                : Optional.empty();
    }

    private static Optional<Verdict.Identity> identity(Verdict verdict) {
        return switch (verdict) {
            case Verdict.Refused refused -> refused.identity();
            case CheckedDocument good -> Optional.of(new Verdict.Identity(good.documentCode(), good.documentNumber()));
        };
    }

    /** With ISO dates, and the files loaded. A cell that cannot be read is left out. */
    private HolderFields read(Line line, FieldErrors errors) {
        var texts = new EnumMap<Column, String>(Column.class);
        var files = new EnumMap<Column, byte[]>(Column.class);
        for (Column column : header.columns()) {
            String cell = header.cell(line, column);
            if (cell.isEmpty()) {
                continue;
            }
            if (column.namesFiles()) {
                errors.in(column, () -> source.load(cell)).ifPresent(file -> files.put(column, file));
            } else if (column.isDate()) {
                errors.in(column, () -> dates.iso(cell, column)).ifPresent(date -> texts.put(column, date));
            } else {
                texts.put(column, cell);
            }
        }
        return new HolderFields(texts, files);
    }

    private boolean isDuplicate(Line line, HolderFields holder, FieldErrors errors) {
        if (header.lacks(Column.DOCUMENT_NUMBER) || errors.has(Column.DOCUMENT_NUMBER)) {
            return false;
        }
        var first = firstRows.putIfAbsent(Fields.number(holder.text(Column.DOCUMENT_NUMBER)), line.number());
        first.ifPresent(row -> errors.add(Column.DOCUMENT_NUMBER, "duplicate: row " + row + " has this number too"));
        return first.isPresent();
    }

    private Optional<String> misshapen(Line line) {
        if (line.runaway()) {
            return Optional.of("a quotation mark opens in this row and is not closed, or the row is over 1 MB;"
                    + " the rows that it runs into were not read");
        }
        if (line.number() < header.row()) {
            return Optional.of("this row stands above the header, as after sorting; move the header to the top");
        }
        if (header.isOverrunBy(line)) {
            return Optional.of("the row has more cells than the header; put a cell that holds the delimiter in"
                    + " quotation marks, or give the extra column a title");
        }
        if (line.filledCells() == 1) {
            return Optional.of("the row has only one cell filled; delete it if it is a note or a total,"
                    + " or else give it the header's delimiter");
        }
        return Optional.empty();
    }
}
