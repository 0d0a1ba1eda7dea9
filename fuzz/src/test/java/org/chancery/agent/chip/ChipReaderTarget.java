package org.chancery.agent.chip;

import static org.chancery.fuzz.Checks.require;
import static org.chancery.fuzz.Checks.unlessRefused;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.sf.scuba.smartcards.CommandAPDU;
import org.chancery.agent.virtual.VirtualChip;
import org.chancery.fuzz.Checks;
import org.chancery.fuzz.Target;
import org.chancery.fuzz.Utopia;
import org.chancery.fuzz.Workshop;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;

/**
 * The reader, at a chip whose EF.CardAccess, EF.COM, EF.SOD or data group is the input. Input that begins as no file does
 * is a run of commands, each after its length, which are sent under PACE with AES.
 */
public final class ChipReaderTarget implements Target {
    private static final int MEMORY = 400_000;
    private static final AccessKeys KEYS = AccessKeys.of(Utopia.MRZ).withBac();
    private static final Password PASSWORD = Password.of(Utopia.MRZ);
    private static final ChipProfile PROFILE = ChipProfiles.generic();

    private final DocumentFiles passport;

    public ChipReaderTarget(Workshop workshop) throws IOException {
        passport = new Utopia(workshop).passport();
    }

    @Override
    public List<byte[]> seeds() {
        var seeds = new ArrayList<byte[]>();
        Stream.of(ElementaryFile.CARD_ACCESS, ElementaryFile.COM, ElementaryFile.SOD, ElementaryFile.DG14)
                .map(passport::get)
                .forEach(seeds::add);
        seeds.add(HexFormat.of()
                .parseHex("0700a4020c020101" + "0500b0000020" + "0900b100000354010120" + "0600d6000001ff"));
        return seeds;
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        if (input.length == 0) {
            return false;
        }
        Optional<ElementaryFile> file = ElementaryFile.ofTag(Byte.toUnsignedInt(input[0]));
        return unlessRefused(
                        ChipException.class, () -> file.isPresent() ? readBack(file.get(), input) : converse(input))
                .isPresent();
    }

    private ChipChannel readBack(ElementaryFile file, byte[] content) {
        Checks.shown(PaceOffer.firstInDg14(content).isPresent());
        DocumentFiles files = passport.with(file, content);
        ChipChannel chip = personalized(files);
        ChipAccess access = file == ElementaryFile.CARD_ACCESS ? ChipAccess.BOTH : ChipAccess.BAC;
        DocumentFiles read =
                ChipReader.read(chip, PASSWORD, access, ChipReader.SHORT_BLOCK).files();
        for (ElementaryFile each : read.present()) {
            byte[] found = read.get(each);
            require(Arrays.equals(found, Arrays.copyOf(files.get(each), found.length)), "what is read was written");
        }
        return chip;
    }

    private ChipChannel converse(byte[] commands) throws IOException {
        ChipChannel chip = personalized(passport);
        var session = new Session(chip, PASSWORD, ChipAccess.PACE);
        for (var in = new ByteArrayInputStream(commands); in.available() > 0; ) {
            byte[] command = in.readNBytes(in.read());
            unlessRefused(IllegalArgumentException.class, () -> new CommandAPDU(command))
                    .ifPresent(session::send);
        }
        return chip;
    }

    private static ChipChannel personalized(DocumentFiles files) {
        var chip = new Strict(new VirtualChip(MEMORY));
        PROFILE.write(chip, files, KEYS);
        PROFILE.lock(chip);
        return chip;
    }

    /** The reader takes any exception for a failure of the chip, and would hide one that the virtual chip throws. */
    private record Strict(VirtualChip chip) implements ChipChannel {
        @Override
        public byte[] transmit(byte[] command) {
            try {
                return chip.transmit(command);
            } catch (RuntimeException e) {
                throw new AssertionError("The virtual chip gave no status word", e);
            }
        }

        @Override
        public void reset() {
            chip.reset();
        }
    }
}
