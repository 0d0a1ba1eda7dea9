package org.chancery.bench;

/** A figure, beside the limit or peer that it is held against. */
public record Measurement(String name, double value, String unit, double beside, String besideUnit, double ratio) {}
