package org.chancery.agent.virtual;

import static org.assertj.core.api.Assertions.assertThat;
import static org.chancery.agent.virtual.WorkedExample.CARD_ACCESS;
import static org.chancery.agent.virtual.WorkedExample.COMMANDS;
import static org.chancery.agent.virtual.WorkedExample.HEX;
import static org.chancery.agent.virtual.WorkedExample.LOAD_PASSWORD;
import static org.chancery.agent.virtual.WorkedExample.LOCK;
import static org.chancery.agent.virtual.WorkedExample.RESPONSES;
import static org.chancery.agent.virtual.WorkedExample.SELECT_APPLICATION;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.sf.scuba.smartcards.CommandAPDU;
import net.sf.scuba.smartcards.ResponseAPDU;
import org.jmrtd.protocol.SecureMessagingWrapper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VirtualChipTest {
    private static final String READ_DG1 = "00B0810004";
    private static final String ODD_WRITE = "00D7000106540100530100";
    private static final List<String> WRITES =
            List.of("00D681000100", "00E000000D620B8002001082010183020102", LOAD_PASSWORD, LOCK);

    private final WorkedExample example = new WorkedExample();

    @Test
    void paceMatchesTheStandardsWorkedExampleByteForByte() {
        assertThat(COMMANDS.stream().map(example::send)).containsExactlyElementsOf(RESPONSES);
    }

    @ParameterizedTest
    @CsvSource({
        "by short identifier,       00B0810102,                           AABB9000",
        "with an extended Le,       00B08100000003,                       61AABB9000",
        "odd INS by short id,       00B100010354010104,                   5302AABB9000",
        "odd INS by identifier,     00B1010105540300000204,               5302BBCC9000",
        "past the end,              00B100010454029C3F08,                 5301006282",
        "whatever there is,         00B100010454029C3F00,                 5301009000",
        "beyond the end,            00B100010454029C4008,                 6B00",
        "no file selected,          00B0000001,                           6986",
        "no such file,              00A4020C020102,                       6A82",
        "no such application,       00A4040C07A0000002471002,             6A82",
        "no Le,                     00B08100,                             6700",
        "a write over the end,      00D700010854029C3F53020102,           6A84",
        "a file made twice,         00E000000D620B8002001082010183020101, 6A89",
        "more than the memory,      00E000000D620B8002300082010183020102, 6A84",
        "a broken template,         00E00000036205AA,                     6A80",
        "a lock in the application, 00440000,                             6985",
        "cut short,                 00A4,                                 6700",
        "a wrong Lc,                00D681000501,                         6700",
        "another class,             80B0810001,                           6E00",
        "another instruction,       0088000008,                           6D00",
        "a chained read,            10B0810001,                           6884",
        "PACE out of turn,          10860000027C0000,                     6985",
        "no CAN,                    0022C1A40F800A04007F00070202040202830102, 6A88",
        "a suite not on offer,      0022C1A40F800A04007F00070202040204830101, 6A80",
        "a long challenge,          0084000010,                           6700",
        "no BAC key,                0082000001AA,                         6A88",
        "no transport key,          0082000101AA,                         6A88",
        "whether a key is needed,   00820001,                             9000",
        "a short BAC key,           00DA010301AA,                         6700",
        "an unknown key,            00DA010401AA,                         6A86",
        "no session,                0CB08100038E010000,                   6988"
    })
    void eachCommandGetsItsAnswer(String what, String command, String response) {
        example.send(SELECT_APPLICATION);
        assertThat(example.send(command)).as(what).isEqualTo(response);
    }

    @Test
    void extendedApdusCarryThousandsOfBytes() throws Exception {
        String data = "5A".repeat(5000);
        example.send(SELECT_APPLICATION);
        assertThat(example.send("00D68100001388" + data)).isEqualTo("9000");
        assertThat(example.send("00B00000001388")).isEqualTo(data + "9000");
        SecureMessagingWrapper session = example.open();
        assertThat(secured(session, "00D68100001388" + "A5".repeat(5000))).isEqualTo("9000");
        assertThat(secured(session, "00B00000001388")).isEqualTo("A5".repeat(5000) + "9000");
    }

    @Test
    void aProtectedAnswerToAShortCommandIsShort() throws Exception {
        SecureMessagingWrapper session = lockedAndOpened();
        for (String read : List.of("00B0810000", "00B100010354010000")) {
            byte[] answer = example.chip.transmit(wrapped(session, read));
            assertThat(answer.length - 2).isLessThanOrEqualTo(256);
            assertThat(session.unwrap(new ResponseAPDU(answer)).getNr()).isEqualTo(223);
        }
    }

    @Test
    void aLockedChipShowsOnlyCardAccessWithoutPace() {
        assertThat(example.send(LOCK)).isEqualTo("9000");
        assertThat(example.send("00B09C0000")).isEqualTo(CARD_ACCESS + "9000");
        example.send(SELECT_APPLICATION);
        assertThat(List.of(READ_DG1, "00B100010354010004", "00A4020C020101", "00A4020C020103"))
                .allSatisfy(command -> assertThat(example.send(command)).isEqualTo("6982"));
    }

    @Test
    void aLockedChipTakesNoWriteWithOrWithoutPace() throws Exception {
        SecureMessagingWrapper session = lockedAndOpened();
        assertThat(WRITES)
                .allSatisfy(write -> assertThat(secured(session, write)).isEqualTo("6982"));
        assertThat(secured(session, READ_DG1)).isEqualTo("61AABBCC9000");
        assertThat(WRITES).allSatisfy(write -> assertThat(example.send(write)).isEqualTo("6982"));
        assertThat(example.send(ODD_WRITE)).isEqualTo("6982");
    }

    @Test
    void aChipThatCouldNeverBeOpenedDoesNotLock() {
        var blank = new VirtualChip(1000);
        assertThat(blank.transmit(HEX.parseHex(LOAD_PASSWORD))).asHexString().isEqualTo("9000");
        assertThat(blank.transmit(HEX.parseHex(LOCK))).asHexString().isEqualTo("6985");
    }

    @Test
    void aPlainCommandEndsTheSessionAndReadsNothing() throws Exception {
        SecureMessagingWrapper session = lockedAndOpened();
        secured(session, READ_DG1);
        assertThat(example.send("00B0000004")).isEqualTo("6982");
        assertThat(example.chip.transmit(wrapped(session, READ_DG1)))
                .asHexString()
                .isEqualTo("6988");
    }

    @Test
    void aRepeatedCommandEndsTheSession() throws Exception {
        byte[] read = wrapped(lockedAndOpened(), READ_DG1);
        assertThat(example.chip.transmit(read)).asHexString().endsWith("9000");
        assertThat(example.chip.transmit(read)).asHexString().isEqualTo("6988");
    }

    @Test
    void everyByteOfAProtectedCommandIsChecked() throws Exception {
        // All but the outer Le, which no checksum covers.
        int length = wrapped(lockedAndOpened(), "00B100010354010004").length - 1;
        for (int position = 0; position < length; position++) {
            byte[] read = wrapped(lockedAndOpened(), "00B100010354010004");
            read[position] ^= 1;
            assertThat(example.chip.transmit(read)).asHexString().matches("6700|6E00|698[78]");
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 922D00, 922E00, 6A80", "3, 646200, 646300, 6A80", "4, A86600, A86700, 6300"})
    void aPointOffTheCurveOrAWrongTokenEndsPace(int step, String right, String wrong, String status) {
        COMMANDS.subList(0, step).forEach(example::send);
        assertThat(example.send(COMMANDS.get(step).replace(right, wrong))).isEqualTo(status);
        assertThat(example.send(COMMANDS.get(step))).isEqualTo("6985");
    }

    @Test
    void theChipsOwnKeyIsNotTakenAsTheTerminals() {
        COMMANDS.subList(0, 3).forEach(example::send);
        String chipKey = RESPONSES.get(3).substring(8, 138);
        assertThat(example.send("10860000457C438341" + chipKey + "00")).isEqualTo("6A80");
    }

    @Test
    void damagedCommandsGetStatusWordsAndNeverExceptions() throws Exception {
        var random = new Random(7816);
        List<String> script = new ArrayList<>(List.of("00A4000C023F00", "00D69C0016" + CARD_ACCESS));
        script.addAll(COMMANDS);
        script.addAll(List.of(SELECT_APPLICATION, READ_DG1, "00B100010354010004", ODD_WRITE));
        script.addAll(List.of("00DA010310" + "5A".repeat(16), "0084000008", "0082000028" + "A5".repeat(40) + "28"));
        script.addAll(WRITES);
        for (int round = 0; round < 300; round++) {
            var fresh = new WorkedExample();
            for (String command : script) {
                byte[] bytes = HEX.parseHex(command);
                assertThat(fresh.chip.transmit(random.nextInt(3) == 0 ? damaged(bytes, random) : bytes))
                        .asHexString()
                        .matches(".*(9000|6...)");
            }
        }
        SecureMessagingWrapper session = example.open();
        for (int round = 0; round < 3000; round++) {
            var command = new CommandAPDU(HEX.parseHex(script.get(random.nextInt(script.size()))));
            // JMRTD sends an odd UPDATE BINARY in the data object of an even one.
            int ins = command.getINS() == 0xD7 ? 0xD6 : command.getINS();
            var bad =
                    new CommandAPDU(0, ins, command.getP1(), random.nextInt(2), damaged(command.getData(), random), 9);
            assertThat(secured(session, HEX.formatHex(bad.getBytes()))).matches(".*(9000|6...)");
        }
    }

    private static byte[] damaged(byte[] bytes, Random random) {
        byte[] copy = Arrays.copyOf(bytes, random.nextInt(4) == 0 ? random.nextInt(bytes.length + 3) : bytes.length);
        if (copy.length > 0) {
            copy[random.nextInt(copy.length)] = (byte) random.nextInt();
        }
        return copy;
    }

    private SecureMessagingWrapper lockedAndOpened() throws Exception {
        example.chip.reset();
        example.send(LOCK);
        SecureMessagingWrapper session = example.open();
        assertThat(secured(session, SELECT_APPLICATION)).isEqualTo("9000");
        return session;
    }

    private String secured(SecureMessagingWrapper session, String command) {
        var answer = new ResponseAPDU(example.chip.transmit(wrapped(session, command)));
        return HEX.formatHex(session.unwrap(answer).getBytes());
    }

    private static byte[] wrapped(SecureMessagingWrapper session, String command) {
        return session.wrap(new CommandAPDU(HEX.parseHex(command))).getBytes();
    }
}
