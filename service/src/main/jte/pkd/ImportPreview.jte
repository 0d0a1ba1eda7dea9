@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.Tone
@import org.chancery.service.console.pkd.ImportPreview
@import org.chancery.service.console.pkd.Wording
@import org.chancery.service.store.ImportReport
@param ImportPreview screen
@param Frame frame
!{var preview = screen.preview(); var report = preview.report(); String path = "/console/pkd/imports/previews/" + preview.id();}
!{boolean repeated = report.outcome() == ImportReport.Outcome.REPEATED;}
@template.ui.heading(frame = frame, title = "Before you import", lead = report.name(), status = @`@template.ui.badge(text = repeated ? "imported before" : "not imported yet", tone = Tone.INFO)`, actions = @`
    @if(!repeated)@template.ui.action(frame = frame, action = path + "/import", label = "Import it", style = "primary")@endif
    @template.ui.action(frame = frame, action = path + "/discard", label = "Discard")
`)
@if(repeated)
    <p class="note info">These very bytes were <a href="/console/pkd/imports/${report.id().toString()}">imported on ${Text.date(report.importedAt())}</a>. Importing them again would change nothing.</p>
@elseif(report.gained().isEmpty() && report.lost().isEmpty())
    <p class="note info">It adds ${Text.count(report.added(), "object")} to the PKD. No key gains or loses trust by that.</p>
@else
    <p class="note warning">It adds ${Text.count(report.added(), "object")} to the PKD, and changes trust at once: ${Text.count(report.gained().size(), "key")} would gain it, and ${Text.number(report.lost().size())} would lose it.</p>
@endif
@template.pkd.report(report = report, lists = report.lists(), stored = repeated)
@if(preview.difference() != null)
    <h2>Beside what is trusted here</h2>
    @template.pkd.difference(difference = preview.difference(), frame = frame, whole = report.lists().stream().anyMatch(Wording::isMasterList))
@endif
