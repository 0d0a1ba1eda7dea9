package org.chancery.intake;

import java.util.Locale;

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
    PERSONAL_NUMBER(false),
    MRZ_SURNAME(false),
    MRZ_GIVEN_NAMES(false);

    private final boolean required;

    Column(boolean required) {
        this.required = required;
    }

    boolean isRequired() {
        return required;
    }

    /** The name in a batch file's header, such as {@code date_of_birth}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
