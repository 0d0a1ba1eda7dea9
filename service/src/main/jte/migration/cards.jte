@import gg.jte.Content
@import java.util.function.Function
@import org.chancery.icao.signing.Mode
@import org.chancery.service.console.Option
@import org.chancery.service.console.Text
@import org.chancery.service.console.Tone
@import org.chancery.service.console.migration.Comparison
@param Comparison comparison
@param Function<Mode, Content> foot
<%-- The modes side by side. "foot" ends each card. --%>
<div class="modes">
    @for(var forecast : comparison.rehearsal().forecasts())
        <section class="card">
            <h2>${Text.label(forecast.mode())}</h2>
            <p>@template.ui.badge(text = Option.standing(forecast.standing()), tone = Tone.of(forecast.standing()))</p>
            <p class="hint">${Comparison.holds(forecast.mode())}</p>
            <dl>
                <dt>Quantum-safe</dt><dd>${forecast.mode().hybrid() ? "Where borders insist" : forecast.postQuantum() ? "Yes" : "No"}</dd>
                <dt>A reader of today</dt><dd>${Comparison.todaysReader(forecast)}</dd>
                <dt>Security objects</dt><dd>${Text.number(Comparison.signedBytes(forecast))} bytes</dd>
                <dt>Read time, estimated</dt><dd>${Comparison.readTime(forecast)}</dd>
                @if(forecast.documentsPerSecond() != null)
                    <dt>Bare signing rate</dt><dd>${Text.number(Math.round(forecast.documentsPerSecond()))} a second</dd>
                @endif
                <dt>Fits the chip</dt>
                <dd>@if(forecast.fit().fits())Yes, ${Text.number(forecast.fit().spareBytes())} bytes spare@else<span class="fault">No.</span> <span class="hint">${Text.sentence(forecast.fit().excess())}</span>@endif</dd>
            </dl>
            <div>${foot.apply(forecast.mode())}</div>
        </section>
    @endfor
</div>
