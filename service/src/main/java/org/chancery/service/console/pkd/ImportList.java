package org.chancery.service.console.pkd;

import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.store.ImportReport;

/** The form for a file, and the files that were imported, newest first. */
public record ImportList(Page<ImportReport> imports) implements Screen {}
