package org.chancery.agent.hotfolder;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.keys.Digest;

/**
 * A job's name. It holds the chip's id and a digest of the files, so that a result can be judged by an agent that has
 * restarted and kept nothing of the job.
 */
public record JobId(UUID chip, String digest) {
    private static final int DIGEST_BYTES = 16;
    private static final Pattern IN_FILE_NAME =
            Pattern.compile("([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})_([0-9a-f]{32})(?:\\..*)?");

    public static JobId of(UUID chip, DocumentFiles files) {
        var listing = new StringBuilder();
        files.byName()
                .forEach((name, bytes) ->
                        listing.append(name).append(HexFormat.of().formatHex(Digest.SHA_256.hash(bytes))));
        byte[] digest = Digest.SHA_256.hash(listing.toString().getBytes(StandardCharsets.US_ASCII));
        return new JobId(chip, HexFormat.of().formatHex(digest, 0, DIGEST_BYTES));
    }

    /** The job that a file is named for, whatever its ending. */
    static Optional<JobId> ofFile(Path file) {
        Matcher name = IN_FILE_NAME.matcher(String.valueOf(file.getFileName()));
        return name.matches()
                ? Optional.of(new JobId(UUID.fromString(name.group(1)), name.group(2)))
                : Optional.empty();
    }

    /** Whether these are the job's files, no more and no fewer. */
    public boolean isOf(DocumentFiles files) {
        return equals(of(chip, files));
    }

    @Override
    public String toString() {
        return chip + "_" + digest;
    }
}
