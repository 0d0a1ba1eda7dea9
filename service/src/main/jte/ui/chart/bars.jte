@import org.chancery.service.console.Chart
@import org.chancery.service.console.Text
@param Chart chart
<%-- One bar for each label, whose name may be long, with the series stacked. --%>
!{double end = chart.barsEnd();}
@template.ui.chart.figure(chart = chart, drawing = @`
    <svg role="img" aria-label="${chart.description()}" width="100%" height="${chart.labels().size() * 44}">
        @for(int label = 0; label < chart.labels().size(); label++)
            !{int y = label * 44;}
            <text class="name" x="0" y="${y + 14}">${chart.labels().get(label)}</text>
            <text class="name" x="100%" y="${y + 14}" text-anchor="end">${Text.decimal(chart.total(label))}</text>
            <rect class="track" x="0" y="${y + 21}" width="100%" height="12"></rect>
            @for(int series = 0; series < chart.series().size(); series++)
                <rect class="series-${series}" x="${Chart.percent(chart.sum(series, label) / end)}" y="${y + 21}"
                      width="${Chart.percent(chart.value(series, label) / end)}" height="12"></rect>
            @endfor
            @if(chart.limit().isPresent())
                !{String x = Chart.percent(chart.limit().get().value() / end);}
                <line class="limit" x1="${x}" x2="${x}" y1="${y + 17}" y2="${y + 38}"></line>
            @endif
        @endfor
    </svg>
`)
