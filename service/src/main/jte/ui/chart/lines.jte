@import org.chancery.service.console.Chart
@import org.chancery.service.console.Text
@param Chart chart
!{var ticks = chart.ticks(false); double top = ticks.getLast();}
@template.ui.chart.axes(chart = chart, ticks = ticks, marks = @`
    @for(int series = 0; series < chart.series().size(); series++)
        <g class="curve series-${series}">
            @for(int label = 0; label < chart.labels().size(); label++)
                !{String x = Chart.percent(chart.middle(label)); String y = Chart.percent(1 - chart.value(series, label) / top);}
                @if(label > 0)
                    <line x1="${Chart.percent(chart.middle(label - 1))}" y1="${Chart.percent(1 - chart.value(series, label - 1) / top)}" x2="${x}" y2="${y}"></line>
                @endif
                <circle cx="${x}" cy="${y}" r="3.5">
                    <title>${chart.labels().get(label)}, ${chart.series().get(series).name()}: ${Text.decimal(chart.value(series, label))}</title>
                </circle>
            @endfor
        </g>
    @endfor
`)
