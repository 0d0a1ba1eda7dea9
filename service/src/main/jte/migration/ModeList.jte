@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.migration.ModeList
@param ModeList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Migration", lead = "A passport signed today is inspected for ten years, and nothing can be added to its chip. Doc 9303 admits no post-quantum algorithm yet, so a state chooses a mode.")
@template.migration.cards(comparison = screen.comparison(), foot = mode -> @`
    <p class="hint ${screen.inForce().containsKey(mode) ? "used" : ""}">${screen.usedAt(mode)}</p>
    @template.ui.button(frame = frame, href = "/console/migration/mode?mode=" + mode, label = "Choose " + mode)
`)
<h2>What has been set</h2>
@if(screen.rules().isEmpty())
    @template.ui.empty(title = "No mode has been set", text = "Each facility signs in the mode of its first Document Signer, until officers approve another.")
@else
    @template.ui.table(label = "Modes that have been set, the latest first", columns = List.of("From", "Mode", "Facility", "Documents"), rows = @`
        @for(var rule : screen.rules())
            <tr>
                <th scope="row" class="nowrap">${Text.date(rule.from())}</th>
                <td>${Text.label(rule.mode())}</td>
                <td>${rule.facility() == null ? "All" : rule.facility()}</td>
                <td>${rule.documentType() == null ? "All" : "Type " + rule.documentType()}</td>
            </tr>
        @endfor
    `)
    <p class="hint">Of the rows that apply to a document and whose day has come, the top one counts.</p>
@endif
<h2>What each mode costs</h2>
@template.migration.charts(comparison = screen.comparison())
