package org.chancery.icao.mrz;

/** The holder's sex. */
public enum Sex {
    FEMALE("F"),
    MALE("M"),
    /** Printed as X, and a filler in the MRZ. */
    UNSPECIFIED("<");

    private final String mrz;

    Sex(String mrz) {
        this.mrz = mrz;
    }

    static Sex read(String mrz) {
        return switch (mrz) {
            case "F" -> FEMALE;
            case "M" -> MALE;
            default -> UNSPECIFIED;
        };
    }

    String mrz() {
        return mrz;
    }
}
