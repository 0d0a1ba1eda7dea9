package org.chancery.intake;

import java.time.LocalDate;
import java.util.Optional;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.icao.mrz.States;

/**
 * How one batch's documents are made.
 *
 * @param issuingState an MRZ code
 * @param access the protocols that are to open the chips
 * @param faceEncoding empty for the one that suits each document's day of issue
 * @param specimens whether BAC is let through whatever the date, as it is for documents that nobody travels on
 */
public record Terms(
        String issuingState,
        LocalDate today,
        ChipCapacity chip,
        ChipAccess access,
        Optional<FaceEncoding> faceEncoding,
        LdsVersion lds,
        boolean specimens) {
    public Terms {
        String given = issuingState;
        issuingState = States.issuer(given)
                .orElseThrow(() -> new IllegalArgumentException(
                        given + " is not the MRZ code of an issuing state, such as UTO, FRA or D"));
        if (!chip.access().includes(access)) {
            throw new IllegalArgumentException("the chip %s has only %s, so the access cannot be %s"
                    .formatted(chip.name(), chip.access(), access));
        }
    }

    /** A generic chip, and the defaults. */
    public static Terms of(String issuingState, LocalDate today) {
        return new Terms(
                issuingState, today, ChipCapacity.GENERIC, ChipAccess.PACE, Optional.empty(), LdsVersion.V1_8, false);
    }

    /** PACE alone, which every dated rule allows, unless the chip lacks it. */
    public static ChipAccess defaultAccess(ChipCapacity chip) {
        return chip.access().hasPace() ? ChipAccess.PACE : ChipAccess.BAC;
    }
}
