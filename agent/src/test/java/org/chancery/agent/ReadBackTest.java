package org.chancery.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipException;
import org.chancery.client.Encoding.Outcome;
import org.chancery.icao.lds.ElementaryFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the agent sends to a chip, and what it makes of a chip that answers wrongly. */
class ReadBackTest extends AgentFixture {
    private static final byte[] SUCCESS = {(byte) 0x90, 0};
    private static final String WRITING = "00(E0|D6|D7|DA|44).*";

    @Test
    void theAttemptIsRecordedBeforeTheFirstWriteAndALostLeaseIsNeverWritten() {
        offer(2);
        service.fail("chips", 409);
        run((chip, command) -> {
            if (hex(command).matches(WRITING)) {
                assertThat(service.begun).containsExactly("N2");
            }
            return chip.transmit(command);
        });
        assertThat(service.outcomes).containsExactly(Map.entry("N2", Outcome.encoded()));
        assertThat(heard.warnings).containsExactly("Document N1 was not written. Refused with 409.");
    }

    @Test
    void aByteThatTheChipStoredWronglySpoilsItBeforeTheLock() {
        offer(1);
        run((chip, command) -> {
            if (hex(command).startsWith("00D60000F075")) {
                command[105] ^= 1;
            }
            return chip.transmit(command);
        });
        assertSpoiledUnlocked("DG2 differs from what was written, at offset 100");
    }

    @ParameterizedTest
    @CsvSource({
        "00440000, personalization",
        "00B08100, a plain read of DG1",
        "00D68100, a plain write to DG1",
    })
    void aLockThatDoesNotHoldSpoilsTheChip(String acknowledged, String allowed) {
        offer(1);
        run((chip, command) -> hex(command).startsWith(acknowledged) ? SUCCESS : chip.transmit(command));
        assertThat(service.outcomes.get("N1").reason()).isEqualTo("after the lock, the chip still allows " + allowed);
    }

    @Test
    void aChipPulledOutDuringReadBackIsSpoiledWithNoDataInTheReason() {
        offer(1);
        run((chip, command) -> {
            if (hex(command).startsWith("0CB000E7")) {
                throw new ChipException(ChipException.Kind.LINK_LOST, "the chip left the field");
            }
            return chip.transmit(command);
        });
        assertSpoiledUnlocked("the chip left the field");
    }

    @Test
    void aForeignErrorsTextIsNeverReported() {
        offer(1);
        run((chip, command) -> {
            if (service.begun.isEmpty()) {
                return chip.transmit(command);
            }
            throw new IllegalStateException("ERIKSSON");
        });
        assertThat(service.outcomes.get("N1").reason())
                .contains("IllegalStateException")
                .doesNotContain("ERIKSSON");
    }

    @Test
    void aDocumentThatWouldFailOnAnyChipCostsNoBookletAndHoldsUpNoOther() {
        service.offer("N1", PASSPORT.with(ElementaryFile.DG11, new byte[] {0x6B, 1, 0}));
        service.offer("N2", PASSPORT.with(ElementaryFile.DG2, new byte[] {0x75, 1, 0}));
        service.offer("N3", Map.of("DG99.bin", SUCCESS));
        service.offer("N4", PASSPORT);
        service.offer("N5", Map.of("DG1.bin", PASSPORT.get(ElementaryFile.DG1)));
        service.offer("N6", UTOPIA.passport(Utopia.SPECIMEN, 140_000, Utopia.PACE));

        assertThat(run(ChipChannel::transmit).refused()).isEqualTo(5);

        assertThat(service.begun).containsExactly("N4");
        assertThat(service.objections.get("N1")).endsWith("the document has [1, 2, 11, 14]");
        assertThat(service.objections.get("N2")).contains("passive authentication failed", "DG2");
        assertThat(service.objections.get("N3")).endsWith("no chip file is named DG99.bin");
        assertThat(service.objections.get("N5")).endsWith("has no EF.COM");
        assertThat(service.objections.get("N6")).contains("bytes");
    }

    private void assertSpoiledUnlocked(String reason) {
        assertThat(service.outcomes.get("N1").state()).isEqualTo("spoiled");
        assertThat(service.outcomes.get("N1").reason()).contains(reason);
        assertThat(commands).isNotEmpty().doesNotContain(LOCK);
        assertThat(heard.files).isEmpty();
    }
}
