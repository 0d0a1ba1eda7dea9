package org.chancery.intake;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.chancery.icao.lds.ElementaryFile;

/** A field of a holder's record, and a column of a batch file. */
public enum Column {
    DOCUMENT_NUMBER(true),
    SURNAME(true),
    GIVEN_NAMES(true),
    NATIONALITY(true),
    DATE_OF_BIRTH(true),
    SEX(true),
    DATE_OF_EXPIRY(true),
    PORTRAIT(true),
    DOCUMENT_CODE(false),
    MRZ_FORMAT(false),
    ISSUING_STATE(false),
    PERSONAL_NUMBER(false),
    MRZ_SURNAME(false),
    MRZ_GIVEN_NAMES(false),
    CAN(false),
    PLACE_OF_BIRTH(false),
    DATE_OF_ISSUE(false),
    ISSUING_AUTHORITY(false),
    ENDORSEMENTS(false),
    DG3(false),
    DG4(false),
    DG5(false),
    DG6(false),
    DG7(false),
    DG8(false),
    DG9(false),
    DG10(false),
    DG11(false),
    DG12(false),
    DG13(false),
    DG14(false),
    DG15(false),
    DG16(false);

    private final boolean required;

    Column(boolean required) {
        this.required = required;
    }

    /** The column in which that file is passed through, if it can be. */
    public static Optional<Column> of(ElementaryFile file) {
        return Arrays.stream(values())
                .filter(column -> column.name().equals(file.name()))
                .findFirst();
    }

    /** The data group that this column passes through. */
    public Optional<ElementaryFile> dataGroup() {
        return name().startsWith("DG") ? Optional.of(ElementaryFile.valueOf(name())) : Optional.empty();
    }

    boolean isRequired() {
        return required;
    }

    /** Whether its cells name files. */
    boolean namesFiles() {
        return this == PORTRAIT || dataGroup().isPresent();
    }

    boolean isDate() {
        return this == DATE_OF_BIRTH || this == DATE_OF_EXPIRY || this == DATE_OF_ISSUE;
    }

    /** The name in a batch file's header, such as {@code date_of_birth}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
