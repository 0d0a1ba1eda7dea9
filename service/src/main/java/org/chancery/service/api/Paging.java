package org.chancery.service.api;

import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which page of a list is wanted. Pages follow the key, so they stay quick and stable however long the list is. */
public record Paging(int limit, @Nullable String after) {
    private static final int DEFAULT_LIMIT = 50;
    private static final int MAX_LIMIT = 500;

    public static final Paging FIRST = new Paging(DEFAULT_LIMIT, null);

    /** Every item of a list, fetched a page at a time as the stream is read. */
    public static <T> Stream<T> all(int limit, Function<Paging, Page<T>> list) {
        UnaryOperator<Page<T>> following =
                page -> page.next() == null ? new Page<>(List.of(), null) : list.apply(new Paging(limit, page.next()));
        return Stream.iterate(
                        list.apply(new Paging(limit, null)),
                        page -> !page.items().isEmpty(),
                        following)
                .flatMap(page -> page.items().stream());
    }

    static Paging parse(@Nullable String limit, @Nullable String after) {
        if (limit == null) {
            return new Paging(DEFAULT_LIMIT, after);
        }
        if (!limit.matches("[1-9][0-9]{0,2}") || Integer.parseInt(limit) > MAX_LIMIT) {
            throw Problem.invalid("limit", "must be a whole number from 1 to " + MAX_LIMIT);
        }
        return new Paging(Integer.parseInt(limit), after);
    }

    public UUID afterId() {
        return after == null ? new UUID(0, 0) : cursor(after, UUID::fromString);
    }

    public long afterNumber() {
        return after == null ? 0 : cursor(after, Long::valueOf);
    }

    /** For a list that has the newest first. */
    public UUID beforeId() {
        return after == null ? new UUID(-1, -1) : afterId();
    }

    public long beforeNumber() {
        return after == null ? Long.MAX_VALUE : afterNumber();
    }

    /** How many rows to fetch: one more than the page holds, to learn whether another follows. */
    public int fetch() {
        return limit + 1;
    }

    public <T> Page<T> page(List<T> fetched, Function<T, Object> key) {
        if (fetched.size() <= limit) {
            return new Page<>(fetched, null);
        }
        return new Page<>(
                fetched.subList(0, limit), key.apply(fetched.get(limit - 1)).toString());
    }

    /** A page of a short list that is held in memory. */
    public <T> Page<T> of(List<T> all) {
        List<Integer> places = IntStream.rangeClosed(1, all.size())
                .filter(place -> place > afterNumber())
                .boxed()
                .toList();
        return page(places, place -> place).map(place -> all.get(place - 1));
    }

    private static <T> T cursor(String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw Problem.invalid("after", "must be the 'next' value of an earlier page");
        }
    }
}
