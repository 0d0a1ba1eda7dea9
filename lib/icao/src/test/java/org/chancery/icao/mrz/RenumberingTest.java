package org.chancery.icao.mrz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import org.jmrtd.lds.icao.MRZInfo;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenumberingTest {
    private static final String TD3 =
            "PPUTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<<<<<<<<<L898902C36UTO7408122F3404159ZE184226B<<<<<16";
    private static final String TD2 = "I<UTOERIKSSON<<ANNA<MARIA<<<<<<<<<<<D231458907UTO7408122F1204159<<<<<<<6";
    private static final String TD1 =
            "I<UTOD231458907<<<<<<<<<<<<<<<7408122F1204159UTO<<<<<<<<<<<6ERIKSSON<<ANNA<MARIA<<<<<<<<<<";

    @ParameterizedTest
    @CsvSource({TD3 + ",9", TD2 + ",14", TD1 + ",22"})
    void aZoneTakesAnyNumberThatFitsAndComesBackUnchanged(String text, int longest) {
        Mrz original = Mrz.parse(text);
        var random = new Random(longest);
        Mrz mrz = original;
        for (int round = 0; round < 200; round++) {
            String number = random.ints(random.nextInt(1, longest + 1), 0, 36)
                    .mapToObj(digit -> Integer.toString(digit, 36).toUpperCase(Locale.ROOT))
                    .collect(Collectors.joining());
            mrz = mrz.withDocumentNumber(number);

            assertThat(mrz.hasRightCheckDigits()).isTrue();
            assertThat(mrz.documentNumber()).isEqualTo(number);
            assertThat(mrz.withDocumentNumber(original.documentNumber())).isEqualTo(original);
            if (number.length() <= 9) {
                assertThat(new MRZInfo(mrz.text()).getDocumentNumber()).isEqualTo(number);
            }
        }
    }

    @Test
    void optionalDataMovesAsideForALongNumberAndIsNeverCut() {
        Mrz mrz = Mrz.parse(TD1.replace("907<<<<<<<<", "907AB<CD123"));

        assertThat(mrz.withDocumentNumber("D23145890734").lines().getFirst())
                .isEqualTo("I<UTOD23145890<7349<AB<CD123<<");
        assertThatThrownBy(() -> mrz.withDocumentNumber("D23145890734567")).hasMessageContaining("no room");
    }
}
