package org.chancery.service.batch;

import java.util.UUID;

/** Published in the transaction that removes the last of a batch's personal data. */
public record BatchPurged(UUID batch) {}
