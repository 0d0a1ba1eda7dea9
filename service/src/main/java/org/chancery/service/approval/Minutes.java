package org.chancery.service.approval;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.vault.Identity;
import org.springframework.stereotype.Component;

/** A ceremony's record, as plain text to print and sign. */
@Component
public final class Minutes {
    private static final int WIDTH = 76;

    private final Ceremonies ceremonies;
    private final Installations installations;
    private final Identity identity;

    Minutes(Ceremonies ceremonies, Installations installations, Identity identity) {
        this.ceremonies = ceremonies;
        this.installations = installations;
        this.identity = identity;
    }

    public String of(UUID id) {
        Ceremony ceremony = ceremonies.get(id);
        Installation installation = installations.current();
        var text = new StringBuilder(installation.marked("CEREMONY RECORD")).append('\n');
        section(
                text,
                "Installation",
                List.of(
                        "%s (%s), %s"
                                .formatted(installation.organization(), installation.state(), installation.purpose()),
                        "Fingerprint " + identity.fingerprint()));
        section(text, "Ceremony", List.of(ceremony.kind() + " " + id, "Digest " + ceremony.digest()));
        section(text, "What was requested", ceremony.summary().lines().toList());
        section(text, "Course", course(ceremony));
        section(text, "What it produced", ceremony.produced());
        section(
                text,
                "Signatures",
                ceremony.officers().stream()
                        .map(name -> name + " " + "_".repeat(40))
                        .toList());
        return text.toString();
    }

    private List<String> course(Ceremony ceremony) {
        var course = new ArrayList<>(List.of(time(ceremony.requestedAt()) + " requested by " + ceremony.requestedBy()));
        ceremonies
                .approvals(ceremony.id())
                .forEach(approval -> course.add(time(approval.at()) + " approved by " + approval.officer()));
        course.add((ceremony.closedAt() == null ? "It is" : time(ceremony.closedAt())) + " " + ceremony.state());
        Optional.ofNullable(ceremony.note()).ifPresent(course::add);
        return course;
    }

    /** Every paragraph is indented and has no control characters, so that no name or reason can pose as a heading. */
    private static void section(StringBuilder text, String heading, List<String> paragraphs) {
        if (!paragraphs.isEmpty()) {
            text.append('\n').append(heading).append('\n');
            paragraphs.forEach(paragraph -> wrap(text, paragraph));
        }
    }

    private static void wrap(StringBuilder text, String paragraph) {
        var line = new StringBuilder(" ");
        for (String word : paragraph.split("[\\p{C}\\p{Z}]+", 0)) {
            if (line.length() + 1 + word.length() > WIDTH && !line.toString().isBlank()) {
                text.append(line).append('\n');
                line = new StringBuilder("     ");
            }
            line.append(' ').append(word);
        }
        text.append(line).append('\n');
    }

    private static String time(Instant instant) {
        return instant.truncatedTo(ChronoUnit.SECONDS).toString();
    }
}
