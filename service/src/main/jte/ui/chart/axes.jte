@import gg.jte.Content
@import java.util.List
@import org.chancery.service.console.Chart
@import org.chancery.service.console.Text
@param Chart chart
@param List<Double> ticks
@param Content marks
@template.ui.chart.figure(chart = chart, drawing = @`
    <div class="plot">
        <svg role="img" aria-label="${chart.description()}" width="100%" height="180">
            @for(double tick : ticks)
                !{String y = Chart.percent(1 - tick / ticks.getLast());}
                <line class="grid" x1="0" x2="100%" y1="${y}" y2="${y}"></line>
                <text x="-8" y="${y}" dy="4" text-anchor="end">${Text.decimal(tick)}</text>
            @endfor
            @for(int label = 0; label < chart.labels().size(); label++)
                @if(chart.labelled(label))
                    <text x="${Chart.percent(chart.middle(label))}" y="100%" dy="20" text-anchor="middle">${chart.labels().get(label)}</text>
                @endif
            @endfor
            ${marks}
            @if(chart.limit().isPresent())
                !{String y = Chart.percent(1 - chart.limit().get().value() / ticks.getLast());}
                <line class="limit" x1="0" x2="100%" y1="${y}" y2="${y}"></line>
            @endif
        </svg>
    </div>
`)
