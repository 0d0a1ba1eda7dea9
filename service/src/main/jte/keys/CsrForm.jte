@import java.util.Arrays
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.keys.CsrForm
@import org.chancery.service.console.keys.Labels
@import org.chancery.service.exchange.Profile
@param CsrForm screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Upload a CSR", lead = "For a key that another system holds. Only its name and its public key are taken from the file.")
<div class="card">
    @template.ui.form(frame = frame, action = "/console/keys/requests/upload", files = true, content = @`
        @template.ui.select(frame = frame, name = "profile", label = "What the key is for", options = Arrays.stream(Profile.values()).filter(profile -> !profile.isCsca()).map(profile -> new Option(profile, Labels.name(profile))).toList())
        <details open="${frame.fields().refused()}">
            <summary>Terms</summary>
            @template.keys.terms(frame = frame, usual = true)
        </details>
        @template.ui.upload(frame = frame, name = "csr", label = "Certificate request", hint = "PKCS#10, in DER or PEM.")
        <button class="primary">Ask for approval</button>
    `)
</div>
