package org.chancery.agent;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.chancery.agent.chip.AccessKeys;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipException;
import org.chancery.agent.chip.ChipException.Kind;
import org.chancery.agent.chip.ChipProfile;
import org.chancery.agent.chip.ChipReader;
import org.chancery.client.Encoding.Lease;
import org.chancery.client.Encoding.Outcome;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.Mrz;

/** All that is done to one chip: write, read back, compare, authenticate, and only then lock and check the lock. */
record Personalization(ChipChannel chip, ChipProfile profile, Authenticator authenticator) {
    private static final int LONGEST_REASON = 500;

    /** Passive authentication. */
    interface Authenticator {
        /** Empty for a valid document. */
        List<String> reasonsAgainst(DocumentFiles files);
    }

    sealed interface Result {
        Outcome outcome();
    }

    record Encoded(DocumentFiles readBack) implements Result {
        @Override
        public Outcome outcome() {
            return Outcome.encoded();
        }
    }

    record Spoiled(String reason) implements Result {
        @Override
        public Outcome outcome() {
            return Outcome.spoiled(reason.substring(0, Math.min(reason.length(), LONGEST_REASON)));
        }
    }

    /** Throws nothing: an attempt that was recorded always gets an outcome. */
    Result of(Lease lease) {
        try {
            return new Encoded(personalize(files(lease.files())));
        } catch (ChipException e) {
            return new Spoiled(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            // Nothing vouches that its message is free of personal data.
            return new Spoiled("personalization broke off with " + e.getClass().getName());
        }
    }

    private DocumentFiles personalize(DocumentFiles files) {
        Mrz mrz = Lds.mrz(files.get(ElementaryFile.DG1));
        profile.write(chip, files, AccessKeys.of(mrz));
        DocumentFiles readBack = ChipReader.read(chip, mrz);
        compare(files, readBack);
        List<String> reasons = authenticator.reasonsAgainst(readBack);
        if (!reasons.isEmpty()) {
            throw new ChipException(Kind.DAMAGED, "passive authentication failed: " + String.join("; ", reasons));
        }
        profile.lock(chip);
        ChipReader.confirmLocked(chip, AccessKeys.of(mrz));
        return readBack;
    }

    private static void compare(DocumentFiles written, DocumentFiles readBack) {
        for (ElementaryFile file : ElementaryFile.values()) {
            if (written.present().contains(file)) {
                byte[] read = readBack.find(file)
                        .orElseThrow(() -> new ChipException(
                                Kind.DAMAGED, "EF.SOD, as read from the chip, does not list " + file));
                int offset = Arrays.mismatch(written.get(file), read);
                if (offset >= 0) {
                    throw new ChipException(Kind.DAMAGED, file + " differs from what was written, at offset " + offset);
                }
            }
        }
    }

    private static DocumentFiles files(Map<String, byte[]> named) {
        DocumentFiles files;
        try {
            files = DocumentFiles.named(named);
        } catch (IllegalArgumentException e) {
            throw new ChipException(Kind.UNSUITABLE, "nothing was written, because " + e.getMessage());
        }
        for (ElementaryFile file :
                List.of(ElementaryFile.CARD_ACCESS, ElementaryFile.COM, ElementaryFile.SOD, ElementaryFile.DG1)) {
            if (!files.present().contains(file)) {
                throw new ChipException(Kind.UNSUITABLE, "nothing was written, because the document has no " + file);
            }
        }
        return files;
    }
}
