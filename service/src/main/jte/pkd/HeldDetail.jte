@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.HeldDetail
@import org.chancery.service.console.pkd.Wording
@param HeldDetail screen
@param Frame frame
!{var held = screen.held(); String fingerprint = held.certificate().fingerprint(); String path = Wording.certificatePath(fingerprint);}
@template.ui.heading(frame = frame, title = Wording.name(held.certificate()), lead = Text.label(held.kind()) + " · " + Wording.country(held.country()),
    status = @`@template.ui.badge(text = Wording.state(held), tone = Wording.tone(held))`, actions = @`
    @if(held.kind().isCsca())<a class="button" href="${Wording.keyPath(fingerprint)}">Its key and trust</a>@endif
    <a class="button" href="${path}/file">Download DER</a>
    <a class="button" href="${path}/file?pem=yes">Download PEM</a>
`)
@template.keys.decoded(decoded = screen.decoded())
