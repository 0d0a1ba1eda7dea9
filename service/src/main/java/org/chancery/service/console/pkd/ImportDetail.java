package org.chancery.service.console.pkd;

import java.util.List;
import org.chancery.service.console.Screen;
import org.chancery.service.store.ImportReport;
import org.chancery.service.store.ListSummary;

/** One import, with its lists as they stand now. */
public record ImportDetail(ImportReport report, List<ListSummary> lists) implements Screen {}
