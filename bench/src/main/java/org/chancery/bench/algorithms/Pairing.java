package org.chancery.bench.algorithms;

/** The most bytes that the specimen's DS certificate and EF.SOD take with these two algorithms. */
public record Pairing(String csca, String ds, int dsCertificate, int sod) {}
