package org.chancery.service.console.pkd;

import java.util.List;
import java.util.Map;
import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.store.CrlSource;
import org.chancery.service.store.Freshness;

/** The addresses that CRLs are fetched from, and how fresh each trusted CSCA's is. */
public record CrlBoard(List<CrlSource> sources, Page<Freshness.OfCsca> cscas, Map<Freshness.State, Long> counts)
        implements Screen {}
