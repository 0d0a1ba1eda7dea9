package org.chancery.intake;

import java.util.Map;

/**
 * One holder's record, unchecked. What is absent is empty.
 *
 * @param texts with dates as YYYY-MM-DD, and X for each digit of an unknown part
 * @param files the portrait itself, and any data groups to pass through
 */
public record HolderFields(Map<Column, String> texts, Map<Column, byte[]> files) {
    public HolderFields {
        texts = Map.copyOf(texts);
        files = Map.copyOf(files);
    }

    public String text(Column column) {
        return texts.getOrDefault(column, "");
    }

    public byte[] portrait() {
        return files.getOrDefault(Column.PORTRAIT, new byte[0]);
    }

    @Override
    public String toString() {
        return "HolderFields[withheld]";
    }
}
