package org.chancery.icao.lint;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.LocalDate;
import java.util.List;
import java.util.Random;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.lint.DocumentBreaches.Dated;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DocumentLintTest {
    static List<Dated> dated() {
        return DocumentBreaches.dated();
    }

    @ParameterizedTest
    @MethodSource("dated")
    void aDatedRuleHoldsFromItsDayAndNamesIt(Dated breach) {
        assertThat(breach.on(breach.from().minusDays(1))).isEmpty();
        assertThat(breach.on(breach.from()).getFirst().message())
                .contains(breach.from().toString());
    }

    @Test
    void anOldSpecimenWasConformantInItsDayAndCouldNotBeIssuedIn2030() throws IOException {
        DocumentFiles files = Lds.withCom(DocumentFolder.read(PublicData.path("sod/bsi-2008")));

        assertThat(DocumentLint.of(files, LocalDate.of(2008, 1, 1))).isEmpty();
        assertThat(DocumentLint.of(files, LocalDate.of(2030, 1, 1)))
                .extracting(Finding::rule)
                .containsExactly("dated.pace", "dated.no-bac", "dated.two-letter-code", "dated.face-encoding");
    }

    @Test
    void icaosSamplesAreKnownForTheNewerEncoding() {
        assertThat(FaceEncoding.in(PublicData.bytes("dg2-39794-5/all-fields.bin")))
                .containsExactly(FaceEncoding.ISO_39794_5);
    }

    @Test
    void damagedFilesGiveFindingsAndNeverAnException() {
        DocumentFiles good = dated().getLast().files();
        List<ElementaryFile> present = List.copyOf(good.present());
        var random = new Random(9303);
        int found = 0;
        for (int i = 0; i < 3000; i++) {
            ElementaryFile file = present.get(random.nextInt(present.size()));
            byte[] bytes = good.get(file);
            bytes[random.nextInt(bytes.length)] = (byte) random.nextInt();
            found += DocumentLint.of(good.with(file, bytes), LocalDate.of(2027, 1, 1))
                            .isEmpty()
                    ? 0
                    : 1;
        }
        assertThat(found).isGreaterThan(2000);
    }
}
