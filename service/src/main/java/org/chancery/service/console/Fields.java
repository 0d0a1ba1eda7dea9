package org.chancery.service.console;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;

/** The fields of a page as it is drawn: what each holds, and what a refusal says about it. */
public final class Fields {
    private final Form form;
    private final Map<String, String> labels = new LinkedHashMap<>();

    Fields(Form form) {
        this.form = form;
    }

    /** One line of the summary above a refused form. It leads to its field, if that is on the page. */
    public record Complaint(@Nullable String field, String text) {}

    /** Notes that the field is on the page, and returns what is wrong with it, if anything. */
    public @Nullable String draw(String field, String label) {
        labels.put(field, label);
        String fault = faults().stream()
                .filter(each -> concerns(each, field))
                .map(each -> sentence(worded(each.message())))
                .collect(Collectors.joining(" "));
        return fault.isEmpty() ? null : fault;
    }

    /** What was typed, or else the value that the field starts with. */
    public String value(String field, String initial) {
        return form.all(field).isEmpty() ? initial : form.secret(field);
    }

    /** A box that is not ticked is not sent, so after a refusal its absence counts too. */
    public boolean chosen(String field, String value, boolean initially) {
        boolean untouched = form.all(field).isEmpty() && form.refusal().isEmpty();
        return untouched ? initially : form.all(field).contains(value);
    }

    public boolean refused() {
        return form.refusal().isPresent();
    }

    /** Whether the form that was refused has one of these fields, for a form that is folded away until it is wanted. */
    public boolean refusedWith(String field) {
        return refused() && !form.all(field).isEmpty();
    }

    /** Whole only once the page's fields are drawn. */
    public List<Complaint> complaints() {
        if (faults().isEmpty()) {
            return form.refusal().stream()
                    .map(problem -> new Complaint(null, worded(problem.body().detail())))
                    .toList();
        }
        return faults().stream().map(this::complaint).toList();
    }

    private Complaint complaint(Problem.Fault fault) {
        String row = fault.row() == null ? "" : "Row " + fault.row() + ". ";
        for (Map.Entry<String, String> field : labels.entrySet()) {
            if (concerns(fault, field.getKey())) {
                return new Complaint(field.getKey(), row + field.getValue() + ": " + worded(fault.message()));
            }
        }
        String place = fault.field() == null ? "" : fault.field() + ": ";
        return new Complaint(null, row + Text.sentence(place + worded(fault.message())));
    }

    private List<Problem.Fault> faults() {
        return form.refusal().map(Problem::faults).orElse(List.of());
    }

    /** Without the command line's options, for which a page has its boxes. */
    private static String worded(String message) {
        return Text.prose(message).replaceAll(" \\(--[a-z-]+( [\\w.-]+)?\\)", "");
    }

    /** The API's messages go on from the field's name, which on a page stands apart. */
    private static String sentence(String message) {
        boolean lacksSubject = message.matches("(?s)(is|was|must|has|needs|does|cannot) .*");
        return Text.sentence(lacksSubject ? "this " + message : message);
    }

    /** A field has the faults of its elements, such as {@code roles[0]}, and of its group, such as {@code pins}. */
    private static boolean concerns(Problem.Fault fault, String field) {
        String named = fault.field();
        return named != null && ((field + ".").startsWith(named + ".") || named.startsWith(field + "["));
    }
}
