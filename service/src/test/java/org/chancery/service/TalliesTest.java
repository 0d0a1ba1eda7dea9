package org.chancery.service;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.chancery.service.audit.TrailSearch;
import org.chancery.service.document.Throughput;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The counts that stand in for reading every document, and the search that reads a bounded stretch of the trail. */
class TalliesTest {
    private final Office office = Office.shared();

    @Test
    void aSignersDocumentsAreCountedOnceBeforeAndAfterEachMerge() {
        Works works = office.facilitySigningWith("ECDSA-P256");
        UUID signer = works.signers().getFirst().id();

        for (long expected = 2; expected <= 4; expected += 2) {
            works.passport();
            works.passport();
            assertThat(signed(signer)).isEqualTo(expected);
            run("merge-signing-tallies");
            assertThat(signed(signer)).isEqualTo(expected);
        }
        assertThat(office.sql()
                        .sql("select count(*) from signing_tallies where signer_id = ?")
                        .param(signer)
                        .query(Long.class)
                        .single())
                .isOne();
    }

    @Tag("slow")
    @Test
    void aSearchSaysWhereItStoppedAndNeitherSkipsNorRepeatsARecordThere() {
        try (Office own = Office.utopia()) {
            // All at one instant and newer than the rest, so the stretch ends between the second and the third needle.
            own.owner().sql("""
                    alter table audit_records disable trigger await_sealing;
                    insert into audit_records (at, actor, action, subject, details)
                    select '2100-01-01Z', 'token:line', case when n = 1 then 'ceremony.noted' else 'chip.begun' end,
                        case when n in (1, 10, 11, 500) then 'needle-' || n else 'hay' end, '{}'
                    from generate_series(1, %d) as n
                    """.formatted(TrailSearch.STRETCH + 10)).update();
            Visitor auditor = Visitor.withRole(own, "auditor");

            String first = auditor.get("/console/audit?text=needle").text();
            String next = Pattern.compile("href=\"([^\"]+)\">Search further back")
                    .matcher(first)
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1);

            assertThat(needles(first)).containsExactly("500", "11");
            assertThat(needles(auditor.get(next.replace("&amp;", "&")).text())).containsExactly("10", "1");
            assertThat(needles(auditor.get("/console/audit?text=needle&records=notable")
                            .text()))
                    .containsExactly("1");
            assertThat(auditor.get("/console/audit/records.csv?text=needle-1")
                            .text()
                            .lines())
                    .hasSize(4);
            assertThat(auditor.get("/console/audit/records.csv?action=ceremony.noted")
                            .text())
                    .contains("needle-1");
        }
    }

    private static List<String> needles(String page) {
        return Pattern.compile(">needle-(\\d+)<")
                .matcher(page)
                .results()
                .map(found -> found.group(1))
                .toList();
    }

    private long signed(UUID signer) {
        return office.service.part(Throughput.class).since(LocalDate.EPOCH).stream()
                .filter(tally -> tally.signers().contains(signer))
                .mapToLong(Throughput.Tally::documents)
                .sum();
    }

    private void run(String name) {
        office.service.chores().stream()
                .filter(chore -> chore.name().equals(name))
                .findFirst()
                .orElseThrow()
                .work()
                .run();
    }
}
