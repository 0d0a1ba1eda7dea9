package org.chancery.service.exchange;

/** Published after the transaction that delivered requests, when the CSCA is free to sign. */
public record RequestsArrived() {}
