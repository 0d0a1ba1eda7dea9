package org.chancery.service.console.audit;

import org.chancery.service.audit.TrailSearch;
import org.chancery.service.console.Screen;

/** One page of the records that match a search. The query repeats that search in an address. */
public record AuditTrail(TrailSearch.Found found, String query) implements Screen {}
