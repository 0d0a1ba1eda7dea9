@import org.chancery.service.console.Frame
@import org.chancery.service.console.approvals.Acts
@import org.chancery.service.console.approvals.CeremonyRecord
@param CeremonyRecord screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Ceremony record", lead = Acts.title(screen.ceremony()), actions = @`
    <button type="button" class="primary" data-print hidden>Print</button>
    <a class="button" href="${Acts.path(screen.ceremony())}/record.txt">Download</a>
    <a class="button" href="${Acts.path(screen.ceremony())}">Back to the ceremony</a>
`)
<div class="card"><pre class="minutes">${screen.text()}</pre></div>
