package org.chancery.icao.lint;

/** One rule that an object breaks. The rule's name is stable; the message is for people. */
public record Finding(String rule, Severity severity, String citation, String message) {
    /** The same finding, said of one part of a larger file. */
    public Finding in(String part) {
        return new Finding(rule, severity, citation, part + ": " + message);
    }
}
