package org.chancery.service.batch;

import java.util.UUID;

/** Published in the transaction that stores a batch's last signature. */
public record BatchSigned(UUID batch) {}
