@import java.util.List
@import org.chancery.service.audit.TrailSearch
@import org.chancery.service.console.Addresses
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.Text
@import org.chancery.service.console.audit.AuditTrail
@param AuditTrail screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Audit trail", lead = "Every act, newest first. Times are in UTC.", actions = @`
    <a class="button" href="/console/audit/records.csv?${screen.query()}">Export as CSV</a>
`)
<form class="row" method="get" action="/console/audit" role="search" aria-label="Audit trail">
    @template.ui.field(frame = frame, name = "text", label = "Containing", type = "search", required = false)
    @template.ui.field(frame = frame, name = "actor", label = "Who", type = "search", required = false)
    @template.ui.field(frame = frame, name = "action", label = "Action", type = "search", required = false)
    @template.ui.field(frame = frame, name = "from", label = "From", type = "date", required = false, filter = true)
    @template.ui.field(frame = frame, name = "until", label = "Until", type = "date", required = false, filter = true)
    @template.ui.select(frame = frame, name = "records", label = "Records", none = "All", options = List.of(new Option("notable", "Without routine")))
    <button class="primary">Search</button>
</form>
!{var stoppedAt = screen.found().stoppedAt();}
@if(stoppedAt != null)
    <div class="note warning" role="status">
        <strong>Older records are not searched yet</strong>
        This page searched ${Text.number(TrailSearch.STRETCH)} records, back to ${Text.time(stoppedAt)}.
        <a href="${frame.pageAfter(screen.found().entries().next())}">Search further back</a>, give dates,
        @if(!screen.query().contains("records="))
            <a href="/console/audit?${screen.query()}&amp;records=notable">leave out the routine records of signing and chips</a>,
        @endif
        or export as CSV, which searches them all.
    </div>
@endif
@template.ui.paged(frame = frame, page = screen.found().entries(), label = "Audit records", columns = List.of("When", "Action, and by whom", "Subject and details"), rows = @`
    @for(var entry : screen.found().entries().items())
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
    @if(stoppedAt == null)
        @template.ui.empty(title = frame.onFirstPage() ? "No record matches" : "No older record matches", text = "Try fewer words, or a longer period.", action = @`<a class="button" href="/console/audit">Show all records</a>`)
    @endif
`)
