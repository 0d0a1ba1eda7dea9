@import java.util.List
@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.Wording
@import org.chancery.service.store.ImportReport
@param String title
@param List<ImportReport.Shift> shifts
@param boolean stored
@if(!shifts.isEmpty())
    <details class="card" open="${shifts.size() <= 10}">
        <summary>${title}: ${Text.number(shifts.size())}</summary>
        @template.ui.table(label = title, columns = List.of("Key", "Why"), rows = @`
            @for(var shift : shifts)
                <tr>
                    <th scope="row" class="anywhere">
                        @if(stored)<a href="${Wording.keyPath(shift.fingerprint())}">${Wording.country(shift.country())}</a>@else${Wording.country(shift.country())}@endif
                        <span class="hint"><bdi>${shift.subject()}</bdi></span>
                    </th>
                    <td class="anywhere">${Wording.reason(shift.reason())}</td>
                </tr>
            @endfor
        `)
    </details>
@endif
