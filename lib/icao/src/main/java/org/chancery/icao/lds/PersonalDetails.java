package org.chancery.icao.lds;

import java.util.regex.Pattern;
import org.chancery.icao.mrz.BirthDate;

/**
 * DG11 (Doc 9303 Part 10, 4.7.11): what the MRZ abridges. The name stays in its own script and is never truncated. What
 * is empty is left out.
 *
 * @param placeOfBirth with commas between its parts, such as town and country
 */
public record PersonalDetails(
        String surname, String givenNames, String personalNumber, BirthDate birth, String placeOfBirth) {
    private static final int FULL_NAME = 0x5F0E;
    private static final int PERSONAL_NUMBER = 0x5F10;
    private static final int FULL_DATE_OF_BIRTH = 0x5F2B;
    private static final int PLACE_OF_BIRTH = 0x5F11;

    private static final Pattern BETWEEN_NAMES = Pattern.compile("[ ,<]+");
    private static final Pattern BETWEEN_PLACES = Pattern.compile(" *[,<][ ,<]*");
    private static final Pattern OUTER_FILLER = Pattern.compile("^<|<$");

    public byte[] encoded() {
        String secondary = withFillers(givenNames, BETWEEN_NAMES);
        return new TaggedFields()
                .add(FULL_NAME, withFillers(surname, BETWEEN_NAMES) + (secondary.isEmpty() ? "" : "<<" + secondary))
                .add(PERSONAL_NUMBER, personalNumber)
                .add(FULL_DATE_OF_BIRTH, birth.digits())
                .add(PLACE_OF_BIRTH, withFillers(placeOfBirth, BETWEEN_PLACES))
                .as(ElementaryFile.DG11);
    }

    private static String withFillers(String text, Pattern separator) {
        return OUTER_FILLER.matcher(separator.matcher(text).replaceAll("<")).replaceAll("");
    }

    @Override
    public String toString() {
        return "PersonalDetails[withheld]";
    }
}
