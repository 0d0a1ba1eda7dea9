@import java.util.List
@import org.chancery.icao.internal.anchoring.Difference
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.Wording
@param Frame frame
@param String title
@param List<Difference.Entry> entries
@param boolean choosing = false
@if(!entries.isEmpty())
    <details class="card" open="${entries.size() <= 5 || (choosing && frame.fields().refusedWith("except"))}">
        <summary>${title}: ${Text.count(entries.size(), "certificate")}</summary>
        @template.ui.table(label = title, columns = List.of("Country and subject", "Key", "Valid until", "Fingerprint", "Leave out").subList(0, choosing ? 5 : 4), rows = @`
            @for(var entry : entries)
                <tr>
                    <th scope="row" class="anywhere">${Wording.country(entry.country())}<span class="hint"><bdi>${entry.subject()}</bdi></span></th>
                    <td>${entry.key()}</td>
                    <td class="nowrap">${Text.date(entry.notAfter())}</td>
                    <td>@template.ui.fingerprint(hex = entry.fingerprint(), brief = true)</td>
                    @if(choosing)
                        <td><label class="choice"><input type="checkbox" name="except" value="${entry.fingerprint()}" checked="${frame.fields().chosen("except", entry.fingerprint(), false)}"><span class="unseen">Leave out ${entry.fingerprint().substring(0, 12)}</span></label></td>
                    @endif
                </tr>
            @endfor
        `)
    </details>
@endif
