@import gg.jte.Content
@import org.chancery.service.console.Chart
@import org.chancery.service.console.Text
@param Chart chart
@param Content drawing
<%-- What all charts share: the title, the legend, and the same figures as a table. --%>
<figure class="chart">
    <figcaption>${chart.title()}</figcaption>
    @if(chart.series().size() > 1 || chart.limit().isPresent())
        <ul class="legend">
            @for(int series = 0; series < chart.series().size(); series++)
                <li class="series-${series}">${chart.series().get(series).name()}</li>
            @endfor
            @if(chart.limit().isPresent())
                <li class="limit">${chart.limit().get().name()}: ${Text.decimal(chart.limit().get().value())}</li>
            @endif
        </ul>
    @endif
    ${drawing}
    <details>
        <summary>Show the figures<span class="unseen"> of ${chart.title()}</span></summary>
        @template.ui.table(label = chart.title(), columns = chart.columns(), rows = @`
            @for(int label = 0; label < chart.labels().size(); label++)
                <tr>
                    <th scope="row">${chart.labels().get(label)}</th>
                    @for(int series = 0; series < chart.series().size(); series++)
                        <td class="number">${Text.decimal(chart.value(series, label))}</td>
                    @endfor
                </tr>
            @endfor
        `)
    </details>
</figure>
