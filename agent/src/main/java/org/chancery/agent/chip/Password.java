package org.chancery.agent.chip;

import org.chancery.icao.mrz.Mrz;

/** What is printed on a document and opens its chip (Doc 9303 Part 11, 9.7.3). No message here quotes it. */
public sealed interface Password {
    static Password of(Mrz mrz) {
        return new MrzKey(mrz.documentNumber(), mrz.dateOfBirth(), mrz.dateOfExpiry());
    }

    /** The three fields of the MRZ, without check digits. The dates are YYMMDD, with fillers for unknown parts. */
    record MrzKey(String documentNumber, String dateOfBirth, String dateOfExpiry) implements Password {
        public MrzKey {
            if (!documentNumber.matches("[A-Z0-9<]{1,23}")) {
                throw new IllegalArgumentException("a document number is 1 to 23 capital letters and digits");
            }
            if (!dateOfBirth.matches("[0-9<]{6}") || !dateOfExpiry.matches("[0-9<]{6}")) {
                throw new IllegalArgumentException("the dates of birth and expiry are YYMMDD, as in the MRZ");
            }
        }

        @Override
        public String toString() {
            return "MRZ";
        }
    }

    /** The card access number. It works under PACE only. */
    record Can(String digits) implements Password {
        public Can {
            if (!digits.matches("[0-9]{1,32}")) {
                throw new IllegalArgumentException("a CAN is digits only, usually six");
            }
        }

        @Override
        public String toString() {
            return "CAN";
        }
    }
}
