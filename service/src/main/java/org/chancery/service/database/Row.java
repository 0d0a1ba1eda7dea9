package org.chancery.service.database;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.chancery.service.api.Words;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.UncategorizedSQLException;
import org.springframework.jdbc.core.RowMapper;

/** One row of a result, read as the service's types. A column that may be null is read through {@link #optional}. */
public final class Row {
    private final ResultSet result;

    private Row(ResultSet result) {
        this.result = result;
    }

    private interface Read<T> {
        @Nullable
        T from(ResultSet result) throws SQLException;
    }

    public static <T> RowMapper<T> as(Function<Row, T> reader) {
        return (result, _) -> reader.apply(new Row(result));
    }

    public <T> Optional<T> optional(String column, Function<String, T> reader) {
        boolean present = required(column, row -> row.getObject(column) != null);
        return present ? Optional.of(reader.apply(column)) : Optional.empty();
    }

    public <T> @Nullable T orNull(String column, Function<String, T> reader) {
        return optional(column, reader).orElse(null);
    }

    public String text(String column) {
        return required(column, row -> row.getString(column));
    }

    public UUID id(String column) {
        return required(column, row -> row.getObject(column, UUID.class));
    }

    public int integer(String column) {
        return required(column, row -> row.getInt(column));
    }

    public long number(String column) {
        return required(column, row -> row.getLong(column));
    }

    public boolean flag(String column) {
        return required(column, row -> row.getBoolean(column));
    }

    public byte[] bytes(String column) {
        return required(column, row -> row.getBytes(column));
    }

    public Instant instant(String column) {
        return required(column, row -> row.getObject(column, OffsetDateTime.class))
                .toInstant();
    }

    public LocalDate date(String column) {
        return required(column, row -> row.getObject(column, LocalDate.class));
    }

    public List<String> texts(String column) {
        return List.of((String[]) required(column, row -> row.getArray(column).getArray()));
    }

    public List<Integer> integers(String column) {
        return List.of((Integer[]) required(column, row -> row.getArray(column).getArray()));
    }

    public <E> E word(String column, Class<E> type) {
        return Words.parse(type, text(column)).orElseThrow();
    }

    public <E> List<E> words(String column, Class<E> type) {
        return texts(column).stream()
                .map(word -> Words.parse(type, word).orElseThrow())
                .toList();
    }

    private <T> T required(String column, Read<T> read) {
        try {
            T value = read.from(result);
            if (value == null) {
                throw new IllegalStateException("The column " + column + " is null");
            }
            return value;
        } catch (SQLException e) {
            throw new UncategorizedSQLException("Reading " + column, null, e);
        }
    }
}
