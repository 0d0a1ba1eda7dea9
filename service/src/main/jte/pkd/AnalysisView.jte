@import java.util.List
@import org.chancery.icao.internal.analysis.Analysis
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.AnalysisView
@param AnalysisView screen
@param Frame frame
!{var analysis = screen.analysis().filter(found -> found.certificates() > 0).orElse(null);}
@template.ui.heading(frame = frame, title = "Analysis", lead = "Which algorithms the world's passports rest on, and whose could be forged by somebody who can break RSA and ECDSA.", actions = @`
    @if(analysis != null)
        <a class="button" href="/console/pkd/analysis/csv${screen.query()}">Export as CSV</a>
        <a class="button" href="/console/pkd/analysis/svg${screen.query()}">Export as SVG</a>
    @endif
`)
<form class="row roomy" method="get" action="/console/pkd/analysis">
    @template.ui.select(frame = frame, name = "of", label = "Of", options = screen.subjects())
    @template.ui.field(frame = frame, name = "year", label = "Exposure in", type = "number", value = Text.plain(Analysis.USUAL_YEAR))
    <button>Show</button>
</form>
@if(analysis != null)
    !{var exposure = analysis.exposure();}
    <dl class="tiles">
        <div><dt>Certificates</dt><dd>${Text.number(analysis.distinctCertificates())}</dd></div>
        <div><dt>Countries</dt><dd>${Text.number(analysis.countries().size())}</dd></div>
        <div><dt>States exposed in ${exposure.year()}</dt><dd>${Text.number(exposure.states().size())}</dd></div>
    </dl>
    <div class="card">
        @template.ui.chart.columns(chart = AnalysisView.exposure(analysis))
        <p class="hint">Only the keys that exist today are counted. Each new classical key moves its state's exposure further out.</p>
    </div>
    @if(!exposure.states().isEmpty())
        <details class="card">
            <summary>The states that are exposed in ${exposure.year()}</summary>
            @template.ui.table(label = "Exposed states", columns = List.of("State", "Exposed until", "#Classical keys", "#Post-quantum keys"), rows = @`
                @for(var state : exposure.states())
                    <tr>
                        <th scope="row"><bdi>${AnalysisView.country(state.country())}</bdi></th>
                        <td>${Text.date(state.until())}</td>
                        <td class="number">${state.classicalKeys()}</td>
                        <td class="number">${state.postQuantumKeys()}</td>
                    </tr>
                @endfor
            `)
        </details>
    @endif
    <div class="columns">
        @for(var chart : AnalysisView.charts(analysis))<div class="card">@template.ui.chart.bars(chart = chart)</div>@endfor
    </div>
@elseif(screen.analysis().isPresent())
    @template.ui.empty(title = "There is nothing to analyse", text = "The charts appear once the PKD holds such certificates. A master list brings those of a hundred states.")
@endif
