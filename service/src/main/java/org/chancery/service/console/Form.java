package org.chancery.service.console;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.validation.Validator;
import java.io.IOException;
import java.io.InputStream;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.chancery.icao.signing.LintFailure;
import org.chancery.keys.Digest;
import org.chancery.keys.VaultException;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.access.IdempotencyKeys;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Problems;
import org.chancery.service.api.Words;
import org.chancery.service.database.Ids;
import org.jspecify.annotations.Nullable;

/**
 * The fields of a form or a query, as a route's parameter. A field has the name of its counterpart in the API, so that a
 * feature's refusal lands beside the right field. A value that cannot be read is noted, and {@link #checked} or {@link
 * #check} then refuses with every fault at once.
 */
public final class Form {
    static final String TOKEN = "_token";
    private static final String ONCE = "_once";

    private static final int MAX_NOTE = 500;
    private static final int MAX_SECRET = 256;

    private final Sent sent;
    private final Validator validator;
    private final IdempotencyKeys keys;
    private final List<Problem.Fault> faults = new ArrayList<>();
    private @Nullable Problem refusal;

    Form(Sent sent, Validator validator, IdempotencyKeys keys) {
        this.sent = sent;
        this.validator = validator;
        this.keys = keys;
    }

    static Form of(HttpServletRequest request) {
        return (Form) request.getAttribute(Form.class.getName());
    }

    /** The fields whose names start with the prefix, as a form of their own without it. */
    public Form within(String prefix) {
        return new Form(sent.within(prefix), validator, keys);
    }

    /** Does the act. If it is refused, shows the form again, with what was typed and what to change. */
    public Reply attempt(Supplier<? extends Reply> act, Supplier<? extends Screen> again) {
        try {
            return act.get();
        } catch (Problem | LintFailure | VaultException e) {
            refusal = Problems.of(e);
            return again.get();
        }
    }

    /** Without surrounding blanks, and empty if it was not sent. */
    public String text(String field) {
        return secret(field).strip();
    }

    /** Exactly as typed. */
    public String secret(String field) {
        return sent.values(field).stream().findFirst().orElse("");
    }

    public @Nullable String optional(String field) {
        return text(field).isEmpty() ? null : text(field);
    }

    public String required(String field) {
        if (text(field).isEmpty()) {
            fault(field, "is needed");
        }
        return text(field);
    }

    /** A reason or a note for the record. Refuses at once. */
    public String note(String field) {
        if (required(field).length() > MAX_NOTE) {
            fault(field, "must have at most " + MAX_NOTE + " characters");
        }
        check();
        return text(field);
    }

    /** The secrets in the fields {@code prefix.name}, such as PINs by vault, for those of the names that were sent. */
    public Map<String, String> secrets(String prefix, List<String> names) {
        var secrets = new HashMap<String, String>();
        for (String name : names) {
            String field = prefix + "." + name;
            if (!all(field).isEmpty()
                    && (secret(field).isEmpty() || secret(field).length() > MAX_SECRET)) {
                throw Problem.invalid(field, "is needed, with at most " + MAX_SECRET + " characters");
            }
            all(field).stream().findFirst().ifPresent(value -> secrets.put(name, value));
        }
        return secrets;
    }

    /** Refuses at once unless the box is ticked. */
    public void confirm(String field) {
        if (!flag(field)) {
            throw Problem.invalid(field, "must be ticked");
        }
    }

    public List<String> all(String field) {
        return sent.values(field);
    }

    /** The lines of a text area that are not blank. */
    public List<String> lines(String field) {
        return text(field)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    public boolean flag(String field) {
        return !text(field).isEmpty();
    }

    public @Nullable Integer integer(String field) {
        return parsed(field, text -> Integer.valueOf(ungrouped(text)), "must be a whole number");
    }

    /** Zero stands in for one that is missing or unreadable, until the form is checked. */
    public int requiredInteger(String field) {
        required(field);
        return Objects.requireNonNullElse(integer(field), 0);
    }

    public @Nullable Long number(String field) {
        return parsed(field, text -> Long.valueOf(ungrouped(text)), "must be a whole number");
    }

    public @Nullable LocalDate date(String field) {
        return parsed(field, Form::isoDate, "must be a date as YYYY-MM-DD");
    }

    public <E> E choice(String field, Class<E> type) {
        return choices(field, type).stream().findFirst().orElseThrow(() -> Problem.invalid(field, "must be chosen"));
    }

    public <E> @Nullable E optional(String field, Class<E> type) {
        return flag(field) ? choice(field, type) : null;
    }

    public <E> List<E> choices(String field, Class<E> type) {
        return all(field).stream()
                .map(word -> Words.parse(type, word)
                        .orElseThrow(() -> Problem.invalid(field, "must be chosen from the list")))
                .toList();
    }

    /** The files of one field, which may be none. All of a form's files together may take 32 MB. */
    public List<Upload> files(String field) {
        return sent.files(field);
    }

    public Upload file(String field) {
        return files(field).stream().findFirst().orElseThrow(() -> Problem.invalid(field, "must be chosen"));
    }

    /** For files of any size, in a form with one file field: the reader gets each name and content as it arrives. */
    public void stream(String field, BiConsumer<String, InputStream> reader) {
        if (sent.stream((_, name, content) -> reader.accept(name, content)) == 0) {
            throw Problem.invalid(field, "must be chosen");
        }
    }

    /** Gets a file as it arrives. */
    public interface FileReader {
        void read(String field, String name, InputStream content) throws IOException;
    }

    /** For files of any size in several fields, none of which need be chosen. */
    public void eachFile(FileReader reader) {
        sent.stream(reader);
    }

    /** Notes what is wrong with a field. The first fault of each field is kept. */
    public void fault(String field, String message) {
        if (faults.stream().noneMatch(fault -> field.equals(fault.field()))) {
            faults.add(new Problem.Fault(null, field, message));
        }
    }

    /** The request, if it meets the constraints that the API holds it to, and no field had a fault. */
    public <T> T checked(T request) {
        validator.validate(request).stream()
                .map(broken -> Map.entry(broken.getPropertyPath().toString(), broken.getMessage()))
                .sorted(Comparator.comparing(Object::toString))
                .forEach(broken -> fault(broken.getKey(), broken.getValue()));
        check();
        return request;
    }

    public void check() {
        if (!faults.isEmpty()) {
            throw Problem.invalid(faults);
        }
    }

    /** A form that is sent twice, as by a double click, makes one thing. One that was changed meanwhile makes another. */
    public Creation creation(Caller caller) {
        return request -> {
            byte[] content = Json.MAPPER.writeValueAsBytes(List.of(text(ONCE), request));
            String key = "form " + HexFormat.of().formatHex(Digest.SHA_256.hash(content));
            return text(ONCE).isEmpty() ? Ids.next() : keys.bind(caller.id(), key, content);
        };
    }

    Optional<Problem> refusal() {
        return Optional.ofNullable(refusal);
    }

    private <T> @Nullable T parsed(String field, Function<String, T> parser, String expected) {
        try {
            return text(field).isEmpty() ? null : parser.apply(text(field));
        } catch (IllegalArgumentException | DateTimeParseException e) {
            fault(field, expected);
            return null;
        }
    }

    /** Pages show 100,000, so people may type that. */
    private static String ungrouped(String number) {
        return number.matches("\\d{1,3}([, ]\\d{3}){1,6}") ? number.replaceAll("[, ]", "") : number;
    }

    /** Java would also take years that the database cannot hold. */
    private static LocalDate isoDate(String text) {
        if (!text.matches("\\d{4}-\\d\\d-\\d\\d")) {
            throw new IllegalArgumentException("not a date");
        }
        return LocalDate.parse(text);
    }
}
