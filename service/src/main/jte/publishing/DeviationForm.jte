@import org.chancery.service.console.Frame
@import org.chancery.service.console.publishing.Choices
@import org.chancery.service.console.publishing.DeviationForm
@param DeviationForm screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Declare a deviation", lead = "Once another officer has approved, a new list is signed and published, with this and all that are in force.")
@template.ui.form(frame = frame, action = "/console/pkd/publishing/deviation-lists/new", content = @`
    <section class="card">
        <h2>The fault</h2>
        @template.ui.select(frame = frame, name = "type", label = "What is wrong", options = Choices.DEVIATIONS, none = "Choose one")
        @template.ui.field(frame = frame, name = "part", label = "Field or file at fault", required = false, hint = "Needed for a fault of an encoding, a file or the MRZ: such as validity, DG2 or dateOfBirth.")
        @template.ui.field(frame = frame, name = "text", label = "Description", required = false, hint = "It is published. Plain letters, digits and punctuation.")
    </section>
    <section class="card">
        <h2>The documents</h2>
        <p>It covers those that meet all that you give. Give at least a signer, the days of issue or the numbers.</p>
        @template.ui.field(frame = frame, name = "signer", label = "Document Signer", required = false, hint = "Its certificate's SHA-256 fingerprint.")
        @template.ui.field(frame = frame, name = "firstIssued", label = "First day of issue", type = "date", required = false)
        @template.ui.field(frame = frame, name = "lastIssued", label = "Last day of issue", type = "date", required = false)
        @template.ui.field(frame = frame, name = "documentCode", label = "Document code", required = false, hint = "Such as PP.")
        @template.ui.field(frame = frame, name = "numbers", label = "Document numbers", type = "lines", required = false, hint = "One on each line. They are published.")
        <button class="primary">Ask for approval</button>
    </section>
`)
