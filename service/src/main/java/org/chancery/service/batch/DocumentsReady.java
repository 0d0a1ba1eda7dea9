package org.chancery.service.batch;

import java.util.List;
import java.util.UUID;
import org.chancery.service.access.Facility;

/** Published in the transaction that stores their signatures: these documents can now be written to chips. */
public record DocumentsReady(UUID batch, Facility facility, List<UUID> documents) {}
