@import org.chancery.service.console.Frame
@import org.chancery.service.console.verify.VerifyForm
@param VerifyForm screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Verify a document", lead = "Passive authentication against what the PKD trusts. Nothing of the document is stored, logged or audited.")
@if(!screen.anyTrusted())
    <p class="note warning">No CSCA is trusted yet, so no document can be found valid. <a href="/console/pkd/imports">Import</a> its issuer's certificate, and have officers confirm it.</p>
@endif
<div class="card dropping">
    @template.ui.form(frame = frame, action = "/console/verify", files = true, content = @`
        <details open="${frame.fields().refused()}">
            <summary>Date and policy</summary>
            @template.ui.field(frame = frame, name = "at", label = "Judge it as on", type = "date", required = false, hint = "At the start of that day, in UTC. Without one, now.")
            @template.ui.checkbox(frame = frame, name = "requirePostQuantum", label = "Require post-quantum signatures", hint = "Of both the Document Signer and the CSCA.")
        </details>
        @template.ui.upload(frame = frame, name = "files", label = "The chip's files", several = true, hint = "Drop them all here at once: EF.SOD.bin, DG1.bin, DG2.bin and so on.")
        <button class="primary">Verify</button>
    `)
</div>
