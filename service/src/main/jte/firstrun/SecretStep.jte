@import org.chancery.service.console.Frame
@import org.chancery.service.console.firstrun.SecretStep
@import org.chancery.service.console.firstrun.Step
@param SecretStep screen
@param Frame frame
@template.firstrun.steps(step = Step.SECRET)
@template.ui.heading(frame = frame, title = "Set up this installation", lead = "This is done once. Nothing is stored until the last step.")
<section class="card">
    <h2>Have these ready</h2>
    <ul>
        <li>The first officers, in the room, each with an authenticator app: three for production, two for a test.</li>
        <li>A vault file for each HSM, on the service's machine.</li>
        <li>For a CSCA, the addresses at which its CRLs will be published.</li>
    </ul>
</section>
<section class="card">
    @template.ui.form(frame = frame, action = Step.SECRET.path(), content = @`
        @template.ui.field(frame = frame, name = "secret", label = "Bootstrap secret", type = "password", hint = "The service printed it when it started, unless it was given a file with one.")
        <button class="primary">Continue</button>
    `)
</section>
