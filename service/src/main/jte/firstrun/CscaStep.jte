@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.firstrun.CscaStep
@import org.chancery.service.console.firstrun.Step
@param CscaStep screen
@param Frame frame
!{var draft = screen.progress().draft();}
@template.firstrun.steps(step = Step.CSCA)
@template.ui.heading(frame = frame, title = "How does the CSCA begin?")
@template.firstrun.form(frame = frame, progress = screen.progress(), action = Step.CSCA.path(), content = @`
    <section class="card start">
        @template.ui.choices(frame = frame, name = "start", label = "The first key", chosen = List.of(draft.start().toString()), options = List.of(
            new Option("new", "Make a new CSCA key now", "Other states must then confirm its fingerprint with you."),
            new Option("adopt", "Adopt an existing CSCA", "Its key stays in your HSM. After set-up, an officer signs in and uploads its certificates and CRL."),
            new Option("later", "Decide later", "The installation starts without a CSCA key.")))
    </section>
    <section class="card new-key">
        <h2>The new key</h2>
        @template.keys.keyFields(frame = frame, prefix = "csca.", vaults = draft.custody().vaults(), earlier = draft.key())
    </section>
    <div class="actions">
        <button class="primary">Continue</button>
        @template.firstrun.back(progress = screen.progress())
    </div>
`)
