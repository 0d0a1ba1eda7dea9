package org.chancery.service.console.batches;

import org.chancery.service.api.Page;
import org.chancery.service.batch.Batch;
import org.chancery.service.console.Screen;
import org.chancery.service.encoding.Fates;

/** A batch's documents in its order, each followed by those that replaced it. */
public record BatchDocuments(Batch batch, Page<Fates.Entry> entries) implements Screen {}
