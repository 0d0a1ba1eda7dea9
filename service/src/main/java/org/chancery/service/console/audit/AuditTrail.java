package org.chancery.service.console.audit;

import org.chancery.service.api.Page;
import org.chancery.service.audit.Trail;
import org.chancery.service.console.Screen;

/** A page of the records that meet a search, and the address of them all as CSV. */
public record AuditTrail(Page<Trail.Entry> entries, boolean filtered, String export) implements Screen {}
