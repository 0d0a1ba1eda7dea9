@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.access.CertificateForm
@import org.chancery.service.console.access.TokenList
@param CertificateForm screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Register a client certificate", lead = "The machine that holds its key then needs no token. It can approve nothing.")
<div class="card">
    @template.ui.form(frame = frame, action = "/console/access/tokens/certificate", files = true, content = @`
        @template.ui.field(frame = frame, name = "name", label = "Name", hint = "The machine that holds it, in lower case.")
        @template.ui.select(frame = frame, name = "facility", label = "Facility", options = Option.of(screen.facilities()))
        @template.ui.choices(frame = frame, name = "roles", label = "Roles", several = true, options = TokenList.roles())
        @template.ui.field(frame = frame, name = "validDays", label = "Days for which it counts", type = "number", required = false, hint = "At most, and by default, until the certificate ends.")
        @template.ui.upload(frame = frame, name = "certificate", label = "Certificate", hint = "In PEM or DER, without its private key.")
        <button class="primary">Register the certificate</button>
    `)
</div>
