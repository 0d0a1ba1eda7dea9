package org.chancery.service.highwater;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.service.database.Row;

/**
 * Something that a restored database must not forget in silence. It holds no personal data of a document's holder.
 *
 * @param rank of two facts of one kind and subject, the higher is the later
 * @param detail for people
 */
public record Fact(String kind, String subject, long rank, String detail) {
    /** Reads the facts that the database holds now. None of them ever goes away, or sinks in rank. */
    public interface Source {
        List<Fact> facts();
    }

    /** The later of each kind and subject. */
    static Map<String, Fact> latest(Stream<Fact> facts) {
        return facts.collect(Collectors.toMap(
                Fact::key, fact -> fact, (one, other) -> other.rank > one.rank ? other : one, TreeMap::new));
    }

    public static Fact read(Row row) {
        return new Fact(row.text("kind"), row.text("subject"), row.number("rank"), row.text("detail"));
    }

    boolean isBeyond(Map<String, Fact> known) {
        Fact held = known.get(key());
        return held == null || held.rank < rank;
    }

    private String key() {
        return kind + " " + subject;
    }
}
