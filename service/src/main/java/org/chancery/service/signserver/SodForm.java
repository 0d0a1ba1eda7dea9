package org.chancery.service.signserver;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.LdsVersion;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.chancery.service.document.HashedDocument;
import org.springframework.http.HttpStatus;

/** The parameters of one request to the servlet. A refusal names a parameter, and never quotes its value. */
public final class SodForm {
    private static final String DATA_GROUP = "dataGroup";
    private static final int LAST_DATA_GROUP = 16;

    private final Map<String, String[]> parameters;

    public SodForm(Map<String, String[]> parameters) {
        this.parameters = parameters;
    }

    /** Absent if it is empty. */
    public Optional<String> value(String name) {
        String[] values = parameters.getOrDefault(name, new String[0]);
        if (Arrays.stream(values).distinct().count() > 1) {
            throw bad(name + " is given twice, with different values.");
        }
        return Arrays.stream(values).filter(value -> !value.isEmpty()).findFirst();
    }

    /** The id wins over the name. */
    public Worker worker(Workers workers, Facility facility) {
        Optional<String> id = value("workerId");
        if (id.isEmpty()) {
            return workers.named(facility, value("workerName").orElseThrow(() -> bad("Give workerName or workerId.")));
        }
        try {
            return workers.numbered(facility, Integer.parseInt(id.get()));
        } catch (NumberFormatException _) {
            throw bad("workerId must be a whole number.");
        }
    }

    /** The one parameter that SignServer lacks: which of a document's two security objects is wanted. */
    Optional<ElementaryFile> file() {
        return value("file").map(name -> switch (name) {
            case "EF.SOD" -> ElementaryFile.SOD;
            case "EF.SOD2" -> ElementaryFile.SOD2;
            default -> throw bad("file must be EF.SOD or EF.SOD2.");
        });
    }

    HashedDocument document(Worker worker) {
        LdsVersion lds = lds(worker);
        return new HashedDocument(
                null, worker.documentCode(), null, worker.digest(), hashes(worker), lds.lds(), lds.unicode());
    }

    private LdsVersion lds(Worker worker) {
        String version = setting("ldsVersion").orElse(worker.ldsVersion());
        if (version.equals(LdsVersion.V1_7.lds())) {
            return LdsVersion.V1_7;
        }
        if (!version.equals(LdsVersion.V1_8.lds())) {
            throw bad("ldsVersion must be 0107 or 0108.");
        }
        String unicode = setting("unicodeVersion")
                .or(() -> Optional.ofNullable(worker.unicodeVersion()))
                .orElseThrow(() -> bad("LDS 0108 needs unicodeVersion, such as 040000, and the worker has none."));
        return Problem.inField("unicodeVersion", () -> LdsVersion.V1_8.withUnicode(unicode));
    }

    private Optional<String> setting(String name) {
        return value(name).map(String::strip).filter(value -> !value.isEmpty());
    }

    private Map<String, byte[]> hashes(Worker worker) {
        var hashes = new TreeMap<String, byte[]>();
        for (String name : parameters.keySet()) {
            if (!name.startsWith(DATA_GROUP) || value(name).isEmpty()) {
                continue;
            }
            int number = number(name);
            if (number <= LAST_DATA_GROUP) {
                byte[] given = decode(name, value(name).orElseThrow());
                byte[] hash = worker.hashesDataGroups() ? worker.hashFunction().hash(given) : given;
                if (hashes.put(String.valueOf(number), hash) != null) {
                    throw bad("DG" + number + " is given twice.");
                }
            }
        }
        if (hashes.isEmpty()) {
            throw bad("There are no data groups. Send dataGroup1, dataGroup2 and so on, form-urlencoded.");
        }
        return hashes;
    }

    private static int number(String name) {
        String digits = name.substring(DATA_GROUP.length());
        if (!digits.matches("[0-9]{1,9}")) {
            throw bad("A parameter that begins with dataGroup must end in a number.");
        }
        return Integer.parseInt(digits);
    }

    /** Line breaks are passed over, but not spaces: each is a plus sign that the sender did not escape. */
    private byte[] decode(String name, String text) {
        if (value("encoding").filter("binary"::equalsIgnoreCase).isPresent()) {
            return text.getBytes(StandardCharsets.UTF_8);
        }
        try {
            return Base64.getDecoder().decode(text.replace("\r", "").replace("\n", ""));
        } catch (IllegalArgumentException _) {
            throw bad(name + " is not base64." + (text.contains(" ") ? " In a form, + must be sent as %2B." : ""));
        }
    }

    static Problem bad(String detail) {
        return new Problem(HttpStatus.BAD_REQUEST, detail);
    }
}
