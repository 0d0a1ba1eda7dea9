@import org.chancery.service.console.Frame
@import org.chancery.service.console.keys.Decoder
@param Decoder screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Decode a certificate", lead = "Any country's. It is only read: nothing is stored or trusted.")
@if(screen.decoded().isPresent())
    @template.keys.decoded(decoded = screen.decoded().get())
@endif
<div class="card">
    @template.ui.form(frame = frame, action = "/console/keys/decoder", files = true, content = @`
        @template.ui.upload(frame = frame, name = "certificate", label = "Certificate", hint = "In DER or PEM.")
        <button class="primary">Decode</button>
    `)
</div>
