package org.chancery.service.console.pkd;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.chancery.service.console.Screen;
import org.chancery.service.store.Freshness;

/** One country: its CSCA keys, its CRLs, and the date from which its documents must be post-quantum. */
public record CountryDetail(
        String code,
        Lineage lineage,
        long certificates,
        List<Freshness.OfCsca> crls,
        Optional<LocalDate> postQuantumFrom)
        implements Screen {}
