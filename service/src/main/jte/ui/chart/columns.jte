@import org.chancery.service.console.Chart
@import org.chancery.service.console.Text
@param Chart chart
<%-- Upright bars over time, with the series stacked. --%>
!{var ticks = chart.ticks(true); double top = ticks.getLast(); double width = 0.7 / chart.labels().size();}
@template.ui.chart.axes(chart = chart, ticks = ticks, marks = @`
    @for(int label = 0; label < chart.labels().size(); label++)
        @for(int series = 0; series < chart.series().size(); series++)
            <rect class="series-${series}" x="${Chart.percent(chart.middle(label) - width / 2)}" width="${Chart.percent(width)}"
                  y="${Chart.percent(1 - chart.sum(series + 1, label) / top)}" height="${Chart.percent(chart.value(series, label) / top)}">
                <title>${chart.labels().get(label)}, ${chart.series().get(series).name()}: ${Text.decimal(chart.value(series, label))}</title>
            </rect>
        @endfor
    @endfor
`)
