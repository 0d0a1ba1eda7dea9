@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.CertificateSearch
@import org.chancery.service.console.pkd.Wording
@param CertificateSearch screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Certificates in the PKD", lead = "Of all countries, trusted or not, exactly as they came.")
@if(screen.countries().isEmpty())
    @template.ui.empty(title = "The PKD holds no certificates yet", text = "They come with an import, and from this state's own CSCA.")
@else
    <form class="row" method="get" action="/console/pkd/certificates" role="search" aria-label="Certificates">
        @template.ui.field(frame = frame, name = "text", label = "Subject, serial number or fingerprint", type = "search", required = false)
        @template.ui.select(frame = frame, name = "country", label = "Country", options = screen.countries(), none = "All")
        @template.ui.select(frame = frame, name = "kind", label = "Kind", options = screen.kinds(), none = "All")
        <button class="primary">Search</button>
    </form>
    @template.ui.paged(frame = frame, page = screen.certificates(), label = "Certificates", columns = List.of("Subject", "Country", "Kind", "Valid until", "State"), rows = @`
        @for(var held : screen.certificates().items())
            !{var certificate = held.certificate();}
            <tr>
                <th scope="row" class="anywhere"><a href="${Wording.certificatePath(certificate.fingerprint())}"><bdi>${Wording.name(certificate)}</bdi></a>
                    <span class="hint">Serial ${certificate.serial().toString(16)}</span></th>
                <td>${Wording.country(held.country())}</td>
                <td>${Text.label(held.kind())}<span class="hint">${certificate.key().description()}</span></td>
                <td class="nowrap">${Text.date(certificate.validity().notAfter())}@if(frame.now().isAfter(certificate.validity().notAfter()))<span class="hint">Expired</span>@endif</td>
                <td>@template.ui.badge(text = Wording.state(held), tone = Wording.tone(held))</td>
            </tr>
        @endfor
    `, empty = @`
        @template.ui.empty(title = "No certificate matches", text = "A fingerprint needs its first eight digits, and a serial number all of its own, in hex.", action = @`<a class="button" href="/console/pkd/certificates">Show all certificates</a>`)
    `)
@endif
