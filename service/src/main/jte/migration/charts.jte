@import org.chancery.service.console.Text
@import org.chancery.service.console.migration.Comparison
@param Comparison comparison
!{var rehearsal = comparison.rehearsal(); var classical = comparison.chains().getFirst(); var postQuantum = comparison.chains().getLast();}
<div class="columns">
    <div class="card">@template.ui.chart.bars(chart = comparison.sizes())</div>
    <div class="card">@template.ui.chart.bars(chart = comparison.fit())</div>
</div>
<div class="columns">
    <div class="card">@template.ui.chart.bars(chart = comparison.reading())</div>
    <div class="card">@template.ui.chart.lines(chart = comparison.readingByBitRate())</div>
</div>
<p class="hint">
    From specimens signed with throw-away keys: ${classical.ds().algorithm()} under ${classical.csca().algorithm()}, and ${postQuantum.ds().algorithm()} under ${postQuantum.csca().algorithm()}.
    The portrait has ${Text.number(rehearsal.portraitBytes())} bytes, and the chip is <span class="anywhere">${rehearsal.chip()}</span>.
    Read times are estimates, and have not been compared with a physical chip.
</p>
