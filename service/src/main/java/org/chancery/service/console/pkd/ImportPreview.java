package org.chancery.service.console.pkd;

import org.chancery.service.console.Screen;
import org.chancery.service.store.ImportPreviews;

/** What a file would change, before anything is stored. */
public record ImportPreview(ImportPreviews.Preview preview) implements Screen {}
