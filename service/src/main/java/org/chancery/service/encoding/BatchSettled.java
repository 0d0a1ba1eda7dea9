package org.chancery.service.encoding;

import java.util.UUID;

/**
 * Published in the transaction that leaves nothing of a batch to be written, destroyed or remade. It comes again if a
 * finished booklet is rejected and accounted for later.
 */
public record BatchSettled(UUID batch) {}
