package org.chancery.service.console.batches;

import org.chancery.service.api.Page;
import org.chancery.service.batch.Batch;
import org.chancery.service.console.Screen;
import org.chancery.service.encoding.Remake;

/** The documents of a batch that were made again. */
public record BatchRemakes(Batch batch, Page<Remake> remakes) implements Screen {}
