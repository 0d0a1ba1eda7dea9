package org.chancery.service.backup;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.service.api.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/**
 * The first entry of a backup. Later versions must go on reading every format, so fields are only ever added,
 * and an added one is {@code @Nullable}, since older backups lack it.
 *
 * @param schema the version of the last migration that the database had
 * @param migrations those that made its schema
 * @param folders where the backup's files lay, by the folder's name in it
 * @param sequences the value that each last gave out
 * @param outside what the vault files name and the backup does not hold
 */
public record Manifest(
        int format,
        Instant madeAt,
        String schema,
        List<Migration> migrations,
        Summary installation,
        List<Table> tables,
        Map<String, Long> sequences,
        List<Folder> folders,
        List<String> configurations,
        List<String> outside) {
    static final int FORMAT = 1;
    static final String NAME = "manifest.json";

    // What every backup has. No field ever joins these.
    private static final List<String> FIRST_FIELDS = List.of(
            "format",
            "madeAt",
            "schema",
            "migrations",
            "installation",
            "tables",
            "sequences",
            "folders",
            "configurations",
            "outside");

    /** With Flyway's checksum of its script. */
    public record Migration(String version, int checksum) {}

    /** {@code lastAct} is the time of the last audit record. */
    public record Summary(
            UUID id, String state, String organization, String purpose, List<String> roles, Instant lastAct) {}

    /** Its rows are in PostgreSQL's text format for {@code COPY}, with these columns. */
    public record Table(String name, List<String> columns) {
        String entry() {
            return "database/" + name + ".copy";
        }
    }

    /** An absolute path on the old machine, and the same place within the data folder. */
    public record Folder(String was, String within) {}

    /** The format is read first, since nothing else of a later one need be understood. */
    static Manifest read(byte[] json) {
        try {
            JsonNode tree = Json.MAPPER.readTree(json);
            int format = tree.path("format").asInt(0);
            if (format > FORMAT) {
                throw new UnusableBackup(
                        "it has the format " + format + ", from a later version of Chancery. Use that version");
            }
            if (!FIRST_FIELDS.stream().allMatch(tree::hasNonNull)) {
                throw new UnusableBackup("its manifest is incomplete");
            }
            return Json.MAPPER
                    .readerFor(Manifest.class)
                    .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                    .readValue(tree);
        } catch (JacksonException e) {
            throw new UnusableBackup("its manifest cannot be read");
        }
    }
}
