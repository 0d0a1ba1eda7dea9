package org.chancery.service.batch;

import java.util.UUID;

/** Published in the transaction that cancels a batch, under its row's lock and before its personal data goes. */
public record BatchCancelled(UUID batch) {}
