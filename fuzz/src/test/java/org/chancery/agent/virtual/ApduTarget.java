package org.chancery.agent.virtual;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.chancery.fuzz.Checks.require;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import org.chancery.agent.chip.AccessKeys;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipProfiles;
import org.chancery.agent.chip.TransportKey;
import org.chancery.fuzz.Checks;
import org.chancery.fuzz.Target;
import org.chancery.fuzz.Utopia;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;

/**
 * A dialogue with the virtual chip. The first byte chooses the chip; each command then has a byte for how it is sent and
 * one for its length. The chip must answer each with a status word, and a locked one must never change or give its MRZ
 * away in the clear.
 */
public final class ApduTarget implements Target {
    private static final int MEMORY = 40_000;
    private static final TransportKey KEY = TransportKey.parse("000102030405060708090a0b0c0d0e0f");
    private static final AccessKeys KEYS =
            AccessKeys.of(Utopia.MRZ).withCan("123456").withBac();

    private enum Start {
        BLANK,
        BLANK_WITH_KEY,
        LOCKED,
        OPENED
    }

    private enum Way {
        PLAIN,
        ENCRYPTED,
        AUTHENTICATED,
        AFTER_RESET
    }

    private final DocumentFiles files =
            Lds.withCom(Lds.withPace(DocumentFiles.empty().with(ElementaryFile.DG1, Lds.dg1(Utopia.MRZ))));
    private final List<Change> personalization = new ArrayList<>();
    private final List<byte[]> writing = new ArrayList<>();

    public ApduTarget() {
        var chip = new VirtualChip(new Memory(MEMORY, personalization::add), Optional.empty(), new Predictable());
        ChipChannel tapped = new ChipChannel() {
            @Override
            public byte[] transmit(byte[] command) {
                writing.add(command);
                return chip.transmit(command);
            }

            @Override
            public void reset() {
                chip.reset();
            }
        };
        ChipProfiles.generic().write(tapped, files, KEYS);
        ChipProfiles.generic().lock(tapped);
    }

    @Override
    public List<byte[]> seeds() {
        String point = "048bd2aeb9cb7e57cb2c4b482ffc81b7afb9de27e1e3bd23c23a4453bd9ace3262"
                + "547ef835c3dac4fd97f8461a14611dc9c27745132ded8e545c1d54c72f046997";
        List<byte[]> pace = hex(
                "0022c1a40f800a04007f00070202040202830102",
                "10860000027c0000",
                "10860000457c438141" + point + "00",
                "10860000457c438341" + point + "00",
                "008600000c7c0a8508000000000000000000");
        return List.of(
                seed(Start.BLANK, Way.PLAIN, writing),
                seed(
                        Start.BLANK,
                        Way.PLAIN,
                        hex(
                                "00e000000d620b8002900082010183020101",
                                "00d70000075402800053010100",
                                "00b10000045402800000")),
                seed(Start.BLANK_WITH_KEY, Way.PLAIN, hex("0084000008", "00820001080000000000000000")),
                seed(Start.LOCKED, Way.PLAIN, hex("00b09c0000", "00a4040c07a0000002471001", "00b08100000100")),
                seed(Start.LOCKED, Way.PLAIN, pace),
                seed(
                        Start.OPENED,
                        Way.ENCRYPTED,
                        hex("00a4020c000101", "00b0000020", "00b1000020540101", "00d6000000ff")),
                seed(Start.OPENED, Way.AUTHENTICATED, hex("00b08100970108", "00a4020c8709010000000000000000")));
    }

    private static List<byte[]> hex(String... commands) {
        return Arrays.stream(commands).map(HexFormat.of()::parseHex).toList();
    }

    private static byte[] seed(Start start, Way way, List<byte[]> commands) {
        var seed = new ByteArrayOutputStream();
        seed.write(List.of(Start.values()).indexOf(start));
        for (byte[] command : commands) {
            seed.write(List.of(Way.values()).indexOf(way));
            seed.write(command.length);
            seed.writeBytes(command);
        }
        return seed.toByteArray();
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        var in = new ByteArrayInputStream(input);
        Start start = Start.values()[in.read() & 3];
        var changes = new ArrayList<Change>();
        VirtualChip chip = chip(start, new Memory(MEMORY, changes::add));
        Terminal terminal = start == Start.OPENED ? new Terminal(chip) : null;
        boolean succeeded = false;
        while (in.available() >= 2) {
            Way way = Way.values()[in.read() & 3];
            byte[] command = in.readNBytes(in.read());
            if (way == Way.AFTER_RESET) {
                chip.reset();
            } else if (terminal != null && way != Way.PLAIN) {
                command = way == Way.ENCRYPTED ? terminal.encrypted(command) : terminal.authenticated(command);
            }
            boolean locked = chip.locked();
            changes.clear();
            byte[] answer = chip.transmit(command);
            require(answer.length >= 2, "an answer ends in a status word");
            require(!locked || changes.isEmpty(), "a locked chip never changes");
            require(
                    start.compareTo(Start.LOCKED) < 0 || !new String(answer, ISO_8859_1).contains("ERIKSSON"),
                    "the MRZ never leaves in the clear");
            succeeded |= answer[answer.length - 2] == (byte) 0x90;
        }
        Checks.shown(chip.printedMrz());
        return succeeded;
    }

    private VirtualChip chip(Start start, Memory memory) {
        switch (start) {
            case BLANK -> {}
            case BLANK_WITH_KEY -> TransportGuard.install(memory, KEY);
            case LOCKED, OPENED -> personalization.forEach(memory::restore);
        }
        return new VirtualChip(memory, Optional.empty(), new Predictable());
    }

    /** So that a finding can be run again. */
    private static final class Predictable extends SecureRandom {
        private static final long serialVersionUID = 1;

        private final Random source = new Random(9303);

        @Override
        public void nextBytes(byte[] bytes) {
            source.nextBytes(bytes);
        }
    }
}
