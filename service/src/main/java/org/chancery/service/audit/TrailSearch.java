package org.chancery.service.audit;

import static java.util.stream.Collectors.joining;

import jakarta.validation.constraints.Size;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Searches the trail, newest first. No index knows the records' words, since every chip would pay for it. So a search reads
 * a bounded stretch, and says where it stopped.
 */
@Component
public final class TrailSearch {
    public static final int STRETCH = 50_000;

    private static final int EXPORTED_AT_ONCE = 2000;

    /** The condition of an index. */
    private static final String NOT_ROUTINE = """
            action not in
            ('batch.chunk-signed', 'chip.begun', 'chip.encoded', 'chip.unverified', 'document.signed', 'documents.leased')
            """;

    private final JdbcClient sql;

    TrailSearch(JdbcClient sql) {
        this.sql = sql;
    }

    /**
     * Each text is a part that the record must contain, in any letter case. The days are in UTC, and both count.
     *
     * @param withoutRoutine leaves out the records that come with every document that is signed or written
     */
    public record Search(
            @Size(max = 200) String text,
            @Size(max = 200) String actor,
            @Size(max = 200) String action,
            @Nullable LocalDate from,
            @Nullable LocalDate until,
            boolean withoutRoutine) {}

    /** With {@code stoppedAt}, the stretch ended at that time before the page was full, and the next page reads on. */
    public record Found(Page<Trail.Entry> entries, @Nullable Instant stoppedAt) {}

    /** The last record of a stretch. */
    private record Edge(long id, Instant at) {}

    public Found page(Search search, Paging paging) {
        String range = range(search, paging);
        Optional<Edge> edge = edge(range, search, paging);
        String within = edge.isEmpty() ? "true" : "(at, id) >= (:edgeAt, :edge)";
        List<Trail.Entry> entries = query("""
                select r.*, (select sequence from audit_chain where record_id = r.id) as sequence
                from audit_records r where %s and %s and %s order by at desc, id desc limit :fetch
                """.formatted(range, within, words(search)), search, paging)
                .param("edgeAt", edge.map(last -> Sql.time(last.at())).orElse(null))
                .param("edge", edge.map(Edge::id).orElse(null))
                .query(Row.as(Trail::entry))
                .list();
        Page<Trail.Entry> page = paging.page(entries, entry -> entry.record().id());
        return edge.filter(_ -> page.next() == null)
                .map(last -> new Found(new Page<>(entries, String.valueOf(last.id())), last.at()))
                .orElse(new Found(page, null));
    }

    /** Through every stretch, fetched as the stream is read. */
    public Stream<Trail.Entry> all(Search search) {
        Function<@Nullable String, Page<Trail.Entry>> after =
                cursor -> page(search, new Paging(EXPORTED_AT_ONCE, cursor)).entries();
        return Stream.iterate(
                        Optional.of(after.apply(null)),
                        Optional::isPresent,
                        page -> page.map(Page::next).map(after))
                .flatMap(page -> page.orElseThrow().items().stream());
    }

    /** Empty if no record follows the stretch. The index alone answers it. */
    private Optional<Edge> edge(String range, Search search, Paging paging) {
        List<Edge> last = query(
                        "select id, at from audit_records where %s order by at desc, id desc offset %d limit 2"
                                .formatted(range, STRETCH - 1),
                        search,
                        paging)
                .query(Row.as(row -> new Edge(row.number("id"), row.instant("at"))))
                .list();
        return last.size() == 2 ? Optional.of(last.getFirst()) : Optional.empty();
    }

    private JdbcClient.StatementSpec query(String text, Search search, Paging paging) {
        return sql.sql(text)
                .param("before", paging.beforeNumber())
                .param("from", search.from())
                .param("until", search.until())
                .param("text", search.text())
                .param("actor", search.actor())
                .param("action", search.action())
                .param("fetch", paging.fetch());
    }

    /** What an index can answer. */
    private static String range(Search search, Paging paging) {
        return applying(Map.of(
                "(at, id) < ((select at from audit_records where id = :before), :before)",
                paging.after() != null,
                "at >= :from::date::timestamp at time zone 'UTC'",
                search.from() != null,
                "at < (:until::date + 1)::timestamp at time zone 'UTC'",
                search.until() != null,
                NOT_ROUTINE,
                search.withoutRoutine()));
    }

    private static String words(Search search) {
        return applying(Map.of(
                "strpos(lower(actor), lower(:actor)) > 0", !search.actor().isEmpty(),
                "strpos(lower(action), lower(:action)) > 0", !search.action().isEmpty(),
                "strpos(lower(concat_ws(' ', actor, action, subject, details)), lower(:text)) > 0",
                        !search.text().isEmpty()));
    }

    private static String applying(Map<String, Boolean> conditions) {
        return Stream.concat(
                        Stream.of("true"),
                        conditions.entrySet().stream()
                                .filter(Map.Entry::getValue)
                                .map(Map.Entry::getKey)
                                .sorted())
                .collect(joining(" and "));
    }
}
