package org.chancery.intake;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.chancery.intake.internal.Cells;

/** Matches a header's titles to columns, whatever their case, spacing and remarks in brackets. */
final class ColumnTitles {
    private static final int LONGEST = 100;
    private static final Pattern DECORATION = Pattern.compile("\\([^()]*\\)$|[^\\p{L}\\d]");
    private static final Pattern PART_OF_A_NAME = Pattern.compile(
            "(middle|second|other|additional)(sur|given|family|last)?names?\\d*|(sur|given|first|family|last)names?\\d+"
                    + "|patronym(ic)?(name)?|(sur)?name(prefix|suffix)|middleinitials?");
    private static final Map<String, Column> COLUMNS = Arrays.stream(Column.values())
            .collect(Collectors.toUnmodifiableMap(column -> key(column.toString()), Function.identity()));

    // Never read as the column, since "first name" or "document type" may mean something else: only pointed out.
    private static final Map<Column, Set<String>> OTHER_NAMES = Map.ofEntries(
            Map.entry(Column.DOCUMENT_NUMBER, Set.of("documentno", "docnumber", "passportnumber", "passportno")),
            Map.entry(Column.SURNAME, Set.of("lastname", "familyname")),
            Map.entry(Column.GIVEN_NAMES, Set.of("firstname", "firstnames", "forename", "forenames")),
            Map.entry(Column.NATIONALITY, Set.of("citizenship")),
            Map.entry(Column.DATE_OF_BIRTH, Set.of("dob", "birthdate", "birthday")),
            Map.entry(Column.SEX, Set.of("gender")),
            Map.entry(Column.DATE_OF_EXPIRY, Set.of("expiry", "expirydate", "expirationdate", "dateofexpiration")),
            Map.entry(Column.PORTRAIT, Set.of("photo", "picture", "image")),
            Map.entry(
                    Column.DOCUMENT_CODE, Set.of("doccode", "doctype", "documenttype", "passportcode", "passporttype")),
            Map.entry(Column.PERSONAL_NUMBER, Set.of("personalno", "personalnr", "personalid", "optionaldata")),
            Map.entry(Column.MRZ_SURNAME, Set.of("surnamemrz", "mrzlastname", "mrzname")),
            Map.entry(Column.MRZ_GIVEN_NAMES, Set.of("givennamesmrz", "mrzfirstname", "mrzgiven")),
            Map.entry(Column.ISSUING_STATE, Set.of("issuingcountry", "countryofissue")),
            Map.entry(Column.CAN, Set.of("cardaccessnumber", "cannumber")),
            Map.entry(Column.PLACE_OF_BIRTH, Set.of("birthplace")),
            Map.entry(Column.DATE_OF_ISSUE, Set.of("issuedate", "dateofissuance")));

    private ColumnTitles() {}

    static Optional<Column> column(String title) {
        return title.length() > LONGEST ? Optional.empty() : Optional.ofNullable(COLUMNS.get(key(title)));
    }

    /** Whether an unknown title is a slip of the keys, or another name, for this column. */
    static boolean resembles(String title, Column column) {
        if (title.length() > LONGEST) {
            return false;
        }
        String known = key(column.toString());
        if (OTHER_NAMES.getOrDefault(column, Set.of()).contains(key(title))) {
            return true;
        }
        // Too many words are one letter away from "can" or "dg3".
        int allowed = known.length() >= 5 ? 2 : column.isRequired() ? 1 : 0;
        return edits(key(title), known) <= allowed;
    }

    /** Whether an unknown title holds something that belongs in the holder's name. */
    static boolean isPartOfAName(String title) {
        return title.length() <= LONGEST && PART_OF_A_NAME.matcher(key(title)).matches();
    }

    private static String key(String title) {
        return DECORATION.matcher(Cells.folded(title)).replaceAll("");
    }

    /** The Levenshtein distance. */
    private static int edits(String from, String to) {
        int[] previous = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int[] current = new int[previous.length];
            current[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = previous[j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                current[j] = Math.min(replaced, Math.min(previous[j], current[j - 1]) + 1);
            }
            previous = current;
        }
        return previous[to.length()];
    }
}
