@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.keys.CertificateDetail
@import org.chancery.service.console.keys.Labels
@param CertificateDetail screen
@param Frame frame
!{var issued = screen.issued(); String path = Labels.path(issued);}
@template.ui.heading(frame = frame, title = Labels.name(issued.certificate()), lead = Labels.name(issued.profile()) + " certificate of the " + issued.line() + " line.",
    status = @`@template.ui.badge(text = Labels.state(issued, frame.now()), tone = Labels.tone(issued, frame.now()))`,
    actions = @`
        <a class="button" href="${path}/file">Download DER</a>
        <a class="button" href="${path}/file?pem=yes">Download PEM</a>
        @if(issued.revokedAt() == null)
            @template.ui.button(frame = frame, href = path + "/revocation", label = "Revoke", style = "danger")
        @endif
    `)
@if(issued.revokedAt() != null)
    <p class="note bad"><strong>Revoked for good</strong> On ${Text.time(issued.revokedAt())}.</p>
@endif
@template.keys.decoded(decoded = screen.decoded())
