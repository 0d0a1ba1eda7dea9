package org.chancery.icao.lint;

/** One rule that an object breaks. The rule's name is stable; the message is for people. */
public record Finding(String rule, Severity severity, String citation, String message) {}
