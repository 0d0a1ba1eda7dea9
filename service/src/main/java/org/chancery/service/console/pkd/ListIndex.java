package org.chancery.service.console.pkd;

import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.store.ListSummary;

/** The master lists and deviation lists in the store. */
public record ListIndex(Page<ListSummary> lists) implements Screen {}
