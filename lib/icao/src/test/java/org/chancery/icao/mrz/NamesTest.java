package org.chancery.icao.mrz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.text.Normalizer;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NamesTest {
    private static final Transliteration GENERAL = Transliteration.of("UTO");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            O'Connor | Enya Siobhan | OCONNOR<<ENYA<SIOBHAN
            Nilavadhanananda | Chayapa Dejthamrong Krasuang | NILAVADHANANANDA<<CHAYAPA<DEJTHAMRONG<K
            Bennelong Wooloomooloo Warrandyte Warnambool | Dingo Potoroo | BENNELONG<WOOLOOMOOLOO<WARRANDYTE<W<<DI
            Papandropoulous | Jonathon Warren Trevor | PAPANDROPOULOUS<<JONATHON<WARREN<TREVOR
            Arkfreith | "" | ARKFREITH
            Nilavadhanananda | Chayapa Dejthamronga Krasuang | NILAVADHANANANDA<<CHAYAPA<DEJTHAMRONG<K
            """)
    void namesFillThePassportsFieldAsInTheStandard(String surname, String given, String field) {
        assertThat(new MrzName(GENERAL.spell(surname), GENERAL.spell(given)).fitted(39))
                .isEqualTo(field);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            UTO | Müller-Lüdenscheidt | MUELLER<LUEDENSCHEIDT
            UTO | Åse Ærø Größe | AASE<AEROE<GROESSE
            UTO | Þórður Ĳssel Œuvre | THORDUR<IJSSEL<OEUVRE
            UTO | Łukasz Đorđe Ħal Ŋa Ŧo Paral·lel | LUKASZ<DORDE<HAL<NA<TO<PARALLEL
            UTO | İbrahim Yıldız Muñoz | IBRAHIM<YILDIZ<MUNOZ
            UTO | Nguyễn Thị Phương | NGUYEN<THI<PHUONG
            UTO | D’Artagnan O´Neil Hawaiʻi | DARTAGNAN<ONEIL<HAWAII
            UTO | " St. John ,  Anna – Maria " | ST<JOHN<ANNA<MARIA
            UTO | Щербаков Юрий Ильич Ёлкин | SHCHERBAKOV<IURII<ILICH<ELKIN
            UKR | Юлія Григорівна Мар’яна Їжак | YULIIA<HRYHORIVNA<MARIANA<YIZHAK
            BLR | Гаёк | HAIOK
            BGR | Щерев | SHTEREV
            SRB | Драган Живковић Шашић | DRAGAN<ZIVKOVIC<SASIC
            MKD | Ѓорѓи Ќосе Џеко | GJORGJI<KJOSE<DJEKO
            """)
    void namesAreTransliteratedComposedOrNot(String state, String name, String spelt) {
        assertThat(Transliteration.of(state).spell(name)).isEqualTo(spelt);
        assertThat(Transliteration.of(state).spell(Normalizer.normalize(name, Normalizer.Form.NFD)))
                .isEqualTo(spelt);
    }

    @ParameterizedTest
    @CsvSource({"Δείγμα,Greek", "样本,Han", "نموذج,Arabic", "Henry 8,digit", "M?ller,encoding", "BjÃ¶rn,symbol"})
    void whatHasNoSpellingIsRefusedWithoutTheName(String name, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> GENERAL.spell(name))
                .withMessageContaining(cause)
                .withMessageNotContaining(name);
    }

    @Test
    void everyCharacterIsSpeltInCapitalsOrRefused() {
        for (int character = 0; character < 0x20000; character++) {
            try {
                assertThat(GENERAL.spell("A" + Character.toString(character) + "B"))
                        .matches("[A-Z]+<?[A-Z]+");
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageEndingWith("no MRZ spelling");
            }
        }
    }

    @Test
    void aTruncatedNameFillsItsFieldKeepsBothIdentifiersAndEndsOnALetter() {
        var random = new Random(4);
        for (int i = 0; i < 20_000; i++) {
            var name = new MrzName(identifier(random, "P"), random.nextInt(9) == 0 ? "" : identifier(random, "S"));
            String whole = name.secondary().isEmpty() ? name.primary() : name.primary() + "<<" + name.secondary();
            int width = new int[] {30, 31, 39}[i % 3];

            if (whole.length() <= width) {
                assertThat(name.fitted(width)).isEqualTo(whole);
            } else {
                assertThat(name.fitted(width))
                        .hasSize(width)
                        .matches(name.secondary().isEmpty() ? "P+(<P+)*" : "P+(<P+)*<<S+(<S+)*");
            }
        }
    }

    private static String identifier(Random random, String letter) {
        return random.ints(random.nextInt(1, 25), 1, random.nextInt(2, 12))
                .mapToObj(letter::repeat)
                .collect(Collectors.joining("<"));
    }
}
