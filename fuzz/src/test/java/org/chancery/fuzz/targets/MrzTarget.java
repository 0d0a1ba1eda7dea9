package org.chancery.fuzz.targets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.chancery.fuzz.Checks.require;
import static org.chancery.fuzz.Checks.unlessRefused;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.fuzz.Checks;
import org.chancery.fuzz.Target;
import org.chancery.fuzz.Utopia;
import org.chancery.icao.deviation.DocumentFacts;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.BirthDate;
import org.chancery.icao.mrz.DocumentCode;
import org.chancery.icao.mrz.Mrz;
import org.chancery.icao.mrz.MrzFields;
import org.chancery.icao.mrz.MrzFormat;
import org.chancery.icao.mrz.MrzName;
import org.chancery.icao.mrz.Transliteration;

/** Zones as they are read, and names as they are typed. */
public final class MrzTarget implements Target {
    private static final Transliteration SPELLING = Transliteration.of("UTO");

    @Override
    public List<byte[]> seeds() {
        return Stream.of(
                        Utopia.MRZ,
                        card(MrzFormat.TD1, "D23145890"),
                        card(MrzFormat.TD1, "D23145890734"),
                        card(MrzFormat.TD2, "D23145890"),
                        card(MrzFormat.TD2, "D23145890734"))
                .map(mrz -> String.join("\n", mrz.lines()).getBytes(UTF_8))
                .toList();
    }

    private static Mrz card(MrzFormat format, String number) {
        return Mrz.of(new MrzFields(
                format,
                new DocumentCode("I"),
                "UTO",
                new MrzName("ERIKSSON", "ANNA"),
                number,
                "UTO",
                new BirthDate(1974, 8, 12),
                Utopia.MRZ.sex(),
                Utopia.TODAY,
                ""));
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        String text = new String(input, UTF_8);
        unlessRefused(IllegalArgumentException.class, () -> SPELLING.spell(text))
                .ifPresent(name -> require(name.matches("[A-Z<]*"), "a name is spelt in the MRZ's letters"));
        Optional<Mrz> read = unlessRefused(IllegalArgumentException.class, () -> Mrz.parse(text));
        if (read.isPresent()) {
            use(read.get());
        }
        return read.isPresent();
    }

    private static void use(Mrz mrz) throws IOException {
        Checks.shown(mrz.documentCode(), mrz.issuingState(), mrz.documentNumber(), mrz.nationality(), mrz.sex());
        Checks.shown(mrz.primaryIdentifier(), mrz.secondaryIdentifier(), mrz.expiry(), mrz.mrzInformation());
        Checks.shown(DocumentFacts.of(mrz));
        boolean right = mrz.hasRightCheckDigits();
        require(Mrz.parse(String.join("\r\n", mrz.lines())).equals(mrz), "its lines are the same zone");
        if (mrz.hasOnlyMrzCharacters()) {
            require(Lds.mrz(Lds.dg1(mrz)).equals(mrz), "DG1 gives the zone back");
        }
        for (String number : List.of("SP1", "SP1234567890")) {
            unlessRefused(IllegalArgumentException.class, () -> mrz.withDocumentNumber(number))
                    .ifPresent(remade -> {
                        require(remade.documentNumber().equals(number), "a renumbered zone has its new number");
                        require(!right || remade.hasRightCheckDigits(), "renumbering keeps the check digits right");
                    });
        }
    }
}
