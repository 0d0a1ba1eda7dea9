@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.migration.SafeShare
@param SafeShare screen
@param Frame frame
!{var circulation = screen.circulation();}
@template.ui.heading(frame = frame, title = "Year by year", lead = "A document counts as quantum-safe if it has a post-quantum signature from the CSCA down. Borders can insist on that only once the last classical document has expired.")
@if(circulation.years().isEmpty())
    @template.ui.empty(title = "No valid document is on record", text = "Once documents are signed, the share that is quantum-safe shows here for the years to come.")
@else
    <dl class="tiles">
        <div><dt>Valid today</dt><dd>${Text.number(circulation.validNow())}</dd></div>
        <div><dt>Quantum-safe today</dt><dd>${screen.shareNow()} <span class="hint">${Text.count(circulation.safeNow(), "document")}</span></dd></div>
        <div>
            <dt>All are quantum-safe</dt>
            <dd>${screen.wholeFrom().map(year -> "End of " + year).orElse("Not by " + circulation.years().getLast().year())} <span class="hint">In the modes that are set</span></dd>
        </div>
    </dl>
    <div class="card">@template.ui.chart.lines(chart = screen.chart())</div>
    <p class="hint">
        The years to come assume as many documents a year as in the last twelve months, valid for as long. One with no known expiry counts for ten years.
        Documents that were not signed here are not counted. Counted ${Text.time(circulation.countedAt())}.
    </p>
@endif
