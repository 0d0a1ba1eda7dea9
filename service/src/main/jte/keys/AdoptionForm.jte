@import org.chancery.keys.Algorithms
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.keys.AdoptionForm
@param AdoptionForm screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Adopt a CSCA", lead = "Its key stays in its HSM. Its certificates are kept byte for byte, and its CRL numbers go on.")
<div class="card">
    @template.ui.form(frame = frame, action = "/console/keys/adoption", files = true, content = @`
        @template.ui.select(frame = frame, name = "vault", label = "Vault that holds its key", options = Option.of(screen.vaults()))
        @template.ui.field(frame = frame, name = "pins", label = "PIN", type = "password", required = false, hint = "Only for a vault that opens with an entered PIN.")
        <details open="${frame.fields().refused()}">
            <summary>Exceptions</summary>
            @template.ui.select(frame = frame, name = "algorithm", label = "Sign from now on with", options = Option.ofAlgorithms(Algorithms.all()), none = "What its newest root is signed with")
            @template.ui.field(frame = frame, name = "waivers", label = "Lint rules to waive", type = "lines", required = false, hint = "One on each line. A refusal names those that its certificate forces you to break.")
            @template.ui.checkbox(frame = frame, name = "acceptWrappable", label = "Accept a key that the HSM can export under a wrapping key")
        </details>
        @template.ui.upload(frame = frame, name = "certificates", label = "Certificates", several = true, hint = "Every generation's root, the links, and the signers' certificates, in DER or PEM.")
        @template.ui.upload(frame = frame, name = "crl", label = "Latest CRL")
        <button class="primary">Ask for approval</button>
    `)
</div>
