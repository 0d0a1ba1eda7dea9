package org.chancery.icao.mrz;

/** Where a field lies in the zone's lines, joined. */
record Span(int start, int width) {
    int end() {
        return start + width;
    }

    String in(CharSequence zone) {
        return zone.subSequence(start, end()).toString();
    }

    /** The field without the fillers that pad it. */
    String valueIn(CharSequence zone) {
        return in(zone).replaceFirst("[< ]+$", "");
    }

    /** The position after the field, where its check digit stands. */
    char digitIn(CharSequence zone) {
        return zone.charAt(end());
    }

    void put(StringBuilder zone, String value) {
        zone.replace(start, end(), value + "<".repeat(width - value.length()));
    }

    void putWithDigit(StringBuilder zone, String value) {
        put(zone, value);
        zone.setCharAt(end(), CheckDigit.of(in(zone)));
    }
}
