package org.chancery.icao.lds;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.internal.Element;

/** The two encodings of a portrait in DG2 (Doc 9303 Part 10, 4.5.6). */
public enum FaceEncoding {
    ISO_19794_5("19794-5"),
    ISO_39794_5("39794-5");

    /** From this day on, documents are issued with ISO/IEC 39794-5 alone. */
    public static final LocalDate ONLY_39794 = LocalDate.of(2030, 1, 1);

    private final String standard;

    FaceEncoding(String standard) {
        this.standard = standard;
    }

    /** The older encoding, which every inspection system reads, for as long as it may be issued. */
    public static FaceEncoding defaultOn(LocalDate issue) {
        return issue.isBefore(ONLY_39794) ? ISO_19794_5 : ISO_39794_5;
    }

    /** From the standard's number, such as {@code 39794-5}. */
    public static FaceEncoding named(String standard) {
        return Arrays.stream(values())
                .filter(encoding -> encoding.standard.equals(standard))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("the face encoding is 19794-5 or 39794-5"));
    }

    /**
     * How the faces in a DG2 are encoded. Each template has a header and a data block, which is structured in the newer
     * encoding only (Part 10, 4.7.2).
     *
     * @throws MalformedException if the file does not have that outline
     */
    public static Set<FaceEncoding> in(byte[] dg2) {
        Set<FaceEncoding> found = EnumSet.noneOf(FaceEncoding.class);
        Element.atStartOf(dg2).only().children().stream()
                .filter(Element::isConstructed)
                .flatMap(template -> template.children().stream().skip(1).limit(1))
                .forEach(block -> found.add(block.isConstructed() ? ISO_39794_5 : ISO_19794_5));
        return found;
    }

    @Override
    public String toString() {
        return standard;
    }
}
