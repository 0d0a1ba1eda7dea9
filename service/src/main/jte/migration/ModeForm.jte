@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.migration.ModeForm
@param ModeForm screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Choose a mode", lead = "Nothing changes until it is approved. Documents that were issued stay as they are.")
<div class="card">
    @template.ui.form(frame = frame, action = "/console/migration/mode", content = @`
        @template.ui.choices(frame = frame, name = "mode", label = "Mode", options = ModeForm.modes())
        @template.ui.select(frame = frame, name = "facility", label = "Facility", options = Option.of(screen.facilities()), none = "Every facility")
        @template.ui.field(frame = frame, name = "documentType", label = "Type of document", required = false, hint = "A code such as PD, or one letter for all codes that start with it. Empty means all documents.")
        @template.ui.field(frame = frame, name = "from", label = "From", type = "date", required = false, hint = "In UTC. Empty means at once, for which each facility must already have the mode's Document Signers.")
        <button class="primary">Ask for approval</button>
    `)
</div>
