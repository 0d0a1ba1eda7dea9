package org.chancery.service;

import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Every column of every table as text, with binary ones decoded, to search for what must not be there. */
final class Dump {
    private Dump() {}

    static String of(Office office) {
        var text = new StringBuilder();
        for (String table : office.sql()
                .sql("select tablename from pg_tables where schemaname = 'public'")
                .query(String.class)
                .list()) {
            for (Map<String, Object> row :
                    office.sql().sql("select * from " + table).query().listOfRows()) {
                row.values()
                        .forEach(value -> text.append(
                                        value instanceof byte[] bytes
                                                ? new String(bytes, StandardCharsets.ISO_8859_1)
                                                : value)
                                .append('\n'));
            }
        }
        return text.toString();
    }
}
