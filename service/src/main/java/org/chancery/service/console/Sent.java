package org.chancery.service.console;

import jakarta.servlet.http.HttpServletRequest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import org.apache.tomcat.util.http.fileupload.FileItemIterator;
import org.apache.tomcat.util.http.fileupload.FileItemStream;
import org.apache.tomcat.util.http.fileupload.FileUpload;
import org.apache.tomcat.util.http.fileupload.FileUploadException;
import org.apache.tomcat.util.http.fileupload.InvalidFileNameException;
import org.apache.tomcat.util.http.fileupload.servlet.ServletRequestContext;
import org.chancery.service.api.Problem;
import org.chancery.service.load.Inflow;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.util.LinkedMultiValueMap;
import org.springframework.util.MultiValueMap;

/**
 * What a browser sent. Files come after the fields, and stay on the wire until a route asks for them: so a stranger's
 * are never read, and none is written to a temporary file.
 */
final class Sent {
    static final Sent NOTHING = new Sent();

    private static final int MAX_FIELDS = 200;
    private static final int MAX_FIELD_BYTES = 16 << 10;
    private static final int MAX_FILES = 1000;
    private static final int MAX_HELD_BYTES = 32 << 20;

    private final MultiValueMap<String, String> fields = new LinkedMultiValueMap<>();
    private final MultiValueMap<String, Upload> held = new LinkedMultiValueMap<>();
    private @Nullable Inflow body;
    private @Nullable FileItemIterator parts;
    private @Nullable FileItemStream nextFile;

    private Sent() {}

    static Sent read(HttpServletRequest request) throws IOException {
        var sent = new Sent();
        try {
            if (String.valueOf(request.getContentType()).startsWith(MediaType.MULTIPART_FORM_DATA_VALUE)) {
                sent.readUpToFiles(request);
            } else {
                request.getParameterMap().forEach((name, values) -> sent.fields.addAll(name, List.of(values)));
            }
        } catch (FileUploadException | IllegalStateException e) {
            throw unreadable();
        }
        if (sent.fields.values().stream().flatMap(List::stream).anyMatch(value -> value.contains("\0"))) {
            throw unreadable();
        }
        return sent;
    }

    Sent within(String prefix) {
        var part = new Sent();
        fields.forEach((name, values) -> {
            if (name.startsWith(prefix)) {
                part.fields.put(name.substring(prefix.length()), values);
            }
        });
        return part;
    }

    List<String> values(String field) {
        return fields.getOrDefault(field, List.of());
    }

    /** Reads every file into memory, the first time. */
    List<Upload> files(String field) {
        if (body != null) {
            body.hold();
        }
        try {
            int room = MAX_HELD_BYTES;
            for (int count = 1; nextFile != null; count++) {
                FileItemStream file = nextFile;
                byte[] bytes = file.openStream().readNBytes(room + 1);
                room -= bytes.length;
                if (room < 0 || count > MAX_FILES) {
                    throw Problem.invalid(
                            field,
                            "must be at most " + (MAX_HELD_BYTES >> 20) + " MB, in at most " + MAX_FILES + " files");
                }
                if (!nameOf(file).isEmpty()) {
                    held.add(file.getFieldName(), new Upload(nameOf(file), bytes));
                }
                advance();
            }
            return held.getOrDefault(field, List.of());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Hands over the chosen files one by one, as they arrive, and returns how many there were. */
    int stream(Form.FileReader reader) {
        try {
            int count = 0;
            for (; nextFile != null; advance()) {
                if (!nameOf(nextFile).isEmpty()) {
                    reader.read(nextFile.getFieldName(), nameOf(nextFile), nextFile.openStream());
                    count++;
                }
            }
            return count;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void readUpToFiles(HttpServletRequest request) throws IOException {
        var parser = new FileUpload();
        parser.setHeaderEncoding(StandardCharsets.UTF_8.name());
        FileItemIterator all = parser.getItemIterator(new ServletRequestContext(request));
        parts = all;
        body = Inflow.of(request);
        for (int count = 1; all.hasNext(); count++) {
            FileItemStream part = all.next();
            if (!part.isFormField()) {
                nextFile = part;
                return;
            }
            byte[] value = part.openStream().readNBytes(MAX_FIELD_BYTES + 1);
            if (value.length > MAX_FIELD_BYTES || count > MAX_FIELDS) {
                throw unreadable();
            }
            fields.add(part.getFieldName(), new String(value, StandardCharsets.UTF_8));
        }
    }

    private void advance() throws IOException {
        FileItemStream next = parts != null && parts.hasNext() ? parts.next() : null;
        if (next != null && next.isFormField()) {
            throw new Problem(HttpStatus.BAD_REQUEST, "A form's files must come after all its other fields.");
        }
        nextFile = next;
    }

    /** Empty for a file field in which nothing was chosen. */
    private static String nameOf(FileItemStream file) {
        try {
            String path = Objects.requireNonNullElse(file.getName(), "");
            return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
        } catch (InvalidFileNameException e) {
            throw unreadable();
        }
    }

    private static Problem unreadable() {
        return new Problem(HttpStatus.BAD_REQUEST, "The form is too large, or is not one that a browser would send.");
    }
}
