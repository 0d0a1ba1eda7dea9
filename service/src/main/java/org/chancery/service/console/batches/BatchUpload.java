package org.chancery.service.console.batches;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.service.batch.Priority;
import org.chancery.service.batch.intake.Format;
import org.chancery.service.batch.intake.IntakeOptions;
import org.chancery.service.batch.intake.Preview;
import org.chancery.service.console.Option;
import org.chancery.service.console.Screen;
import org.chancery.service.console.Text;

/**
 * The form for a new batch, under what its last check found.
 *
 * @param facilities those that a clerk may send to
 * @param asChecked the form's fields, with which the batch is sent whatever is typed afterwards
 */
public record BatchUpload(
        List<String> facilities, ChosenFiles files, Optional<Preview> preview, Map<String, String> asChecked)
        implements Screen {
    public static final int ERRORS_IN_VIEW = 100;
    public static final int SAMPLES_IN_VIEW = 5;

    /** The intake's messages name the command line's options, for which this page has fields. */
    public static String worded(String message) {
        return message.replace("--date-order", "“Order of dates”")
                .replace("--births-from", "“Births from”")
                .replace("--encoding", "“Encoding”");
    }

    public static List<Option> formats() {
        return List.of(
                new Option(Format.ZIP, "CSV with portraits, or a ZIP of them"),
                new Option(Format.HOLDERS, "NDJSON of holders"),
                new Option(Format.DATA_GROUPS, "NDJSON of ready-made data groups"),
                new Option(Format.HASHES, "NDJSON of hashes"));
    }

    public static List<Option> priorities() {
        return Stream.of(Priority.values())
                .map(priority -> new Option(priority, Text.label(priority)))
                .toList();
    }

    /** Whether any of the options that are folded away is in use. */
    public boolean hasFinerOptions() {
        return IntakeOptions.NAMES.stream()
                .filter(name -> !name.equals("bad-rows") && !name.equals("priority"))
                .anyMatch(asChecked::containsKey);
    }
}
