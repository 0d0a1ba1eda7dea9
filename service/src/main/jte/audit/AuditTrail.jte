@import java.util.List
@import org.chancery.service.console.Addresses
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.audit.AuditTrail
@param AuditTrail screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Audit trail", lead = "Every act, newest first. Times are in UTC.", actions = @`
    <a class="button" href="${screen.export()}">Export as CSV</a>
`)
<form class="row" method="get" action="/console/audit" role="search" aria-label="Audit trail">
    @template.ui.field(frame = frame, name = "text", label = "Containing", type = "search", required = false)
    @template.ui.field(frame = frame, name = "actor", label = "Who", type = "search", required = false)
    @template.ui.field(frame = frame, name = "action", label = "Action", type = "search", required = false)
    @template.ui.field(frame = frame, name = "from", label = "From", type = "date", required = false, filter = true)
    @template.ui.field(frame = frame, name = "until", label = "Until", type = "date", required = false, filter = true)
    <button class="primary">Search</button>
</form>
@template.ui.paged(frame = frame, page = screen.entries(), label = "Audit records", columns = List.of("When", "Action, and by whom", "Subject and details"), rows = @`
    @for(var entry : screen.entries().items())
        !{var record = entry.record();}
        <tr>
            <td class="nowrap">${Text.second(record.at())}<span class="hint">${entry.sequence() == null ? "Not yet sealed" : "Place " + Text.number(entry.sequence())}</span></td>
            <th scope="row" class="nowrap">${record.action()}<span class="hint">${record.actor()}</span></th>
            <td class="anywhere">
                <a class="small" href="/console/audit?text=${Addresses.escaped(record.subject())}">${record.subject()}</a>
                @for(var detail : record.detailsByName().entrySet())
                    <span class="hint"><b>${detail.getKey()}</b> ${detail.getValue()}</span>
                @endfor
            </td>
        </tr>
    @endfor
`, empty = @`
    @template.ui.empty(title = "No record matches", text = "Try fewer words, or a longer period.", action = @`<a class="button" href="/console/audit">Show all records</a>`)
`)
