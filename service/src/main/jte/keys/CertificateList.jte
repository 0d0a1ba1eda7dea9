@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.keys.CertificateList
@import org.chancery.service.console.keys.Labels
@param CertificateList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Certificates", lead = "All that the CSCA has issued, newest first.", actions = @`
    @template.ui.button(frame = frame, href = "/console/keys/decoder", label = "Decode a certificate")
`)
@template.ui.paged(frame = frame, page = screen.certificates(), label = "Certificates", columns = List.of("Subject", "Kind", "Valid until", "Fingerprint", "State"), rows = @`
    @for(var issued : screen.certificates().items())
        !{var certificate = issued.certificate();}
        <tr>
            <th scope="row"><a href="${Labels.path(issued)}">${Labels.name(certificate)}</a><span class="hint">${certificate.key().description()}</span></th>
            <td class="nowrap">${Labels.name(issued.profile())}<span class="hint">${Text.label(issued.line())} line</span></td>
            <td class="nowrap">${Text.date(certificate.validity().notAfter())}</td>
            <td>@template.ui.fingerprint(hex = certificate.fingerprint(), brief = true)</td>
            <td>@template.ui.badge(text = Labels.state(issued, frame.now()), tone = Labels.tone(issued, frame.now()))</td>
        </tr>
    @endfor
`, empty = @`@template.ui.empty(title = "Nothing has been issued", text = "The CSCA's own root is the first, once it has a key.")`)
