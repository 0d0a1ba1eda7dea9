package org.chancery.service.console.batches;

import java.util.List;
import org.chancery.service.api.Page;
import org.chancery.service.batch.Batch;
import org.chancery.service.console.Screen;
import org.chancery.service.encoding.Chip;
import org.chancery.service.encoding.Spoils;

/** What each encoder made of a batch, and the chips that were lost. */
public record BatchChips(Batch batch, List<Spoils.Yield> encoders, Page<Chip> lost) implements Screen {}
