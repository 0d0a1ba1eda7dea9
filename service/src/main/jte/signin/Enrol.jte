@import org.chancery.service.console.Frame
@import org.chancery.service.console.signin.Enrol
@param Enrol screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Enrol as an officer", lead = "Each officer in the ceremony that invited you gives you one part of the invitation.")
<section class="card">
    @template.ui.form(frame = frame, action = "/console/enrol", content = @`
        <input type="hidden" name="secondFactor" value="${screen.secondFactor()}">
        @template.ui.field(frame = frame, name = "parts", label = "Parts of the invitation", type = "lines", hint = "One on each line.")
        @template.signin.enrolment(frame = frame, secondFactor = screen.secondFactor(), account = frame.installation().map(each -> each.state()).orElse("") + " officer")
        <button class="primary">Enrol</button>
    `)
</section>
