@import java.util.List
@import org.chancery.icao.lint.Severity
@import org.chancery.service.console.Option
@import org.chancery.service.console.Text
@import org.chancery.service.console.Tone
@import org.chancery.service.console.keys.Decoded
@param Decoded decoded
!{var certificate = decoded.certificate(); var signature = decoded.signature();}
<section class="card">
    <h2>Certificate</h2>
    <dl class="facts">
        <dt>Subject</dt><dd><bdi>${certificate.subject().toString()}</bdi></dd>
        <dt>Issuer</dt><dd><bdi>${certificate.issuer().toString()}</bdi></dd>
        <dt>Kind</dt><dd>${Text.label(certificate.kind())}</dd>
        <dt>Serial number</dt><dd><code>${certificate.serial().toString(16)}</code></dd>
        @if(certificate.keyUsagePeriod().isPresent())
            <dt>The key may sign</dt><dd>${Text.time(certificate.keyUsagePeriod().get().notBefore())} to ${Text.time(certificate.keyUsagePeriod().get().notAfter())}</dd>
        @endif
        <dt>Valid</dt><dd>${Text.time(certificate.validity().notBefore())} to ${Text.time(certificate.validity().notAfter())}</dd>
        <dt>Key</dt><dd>${certificate.key().description()}</dd>
        <dt>Signed with</dt>
        <dd>${signature.name()}
            @if(signature.standing().isPresent())
                @template.ui.badge(text = Option.standing(signature.standing().get()), tone = Tone.of(signature.standing().get()))
            @endif
        </dd>
        @if(!certificate.documentTypes().isEmpty())
            <dt>Document types</dt><dd>${Text.list(certificate.documentTypes())}</dd>
        @endif
        @if(!certificate.distributionPoints().isEmpty())
            <dt>CRL addresses</dt><dd>${Text.list(certificate.distributionPoints())}</dd>
        @endif
        <dt>Key identifier</dt><dd>@template.ui.fingerprint(hex = certificate.keyIdentifier().hex())</dd>
        @if(certificate.authorityKeyIdentifier().isPresent())
            <dt>Issuer's key identifier</dt><dd>@template.ui.fingerprint(hex = certificate.authorityKeyIdentifier().get().hex())</dd>
        @endif
        <dt>SHA-256 fingerprint</dt><dd>@template.ui.fingerprint(hex = certificate.fingerprint())</dd>
        <dt>Size</dt><dd>${Text.count(certificate.encoded().length, "byte")}</dd>
    </dl>
</section>
<section class="card">
    <h2>Against Doc 9303</h2>
    @if(decoded.findings().isEmpty())
        <p>@template.ui.badge(text = "no findings", tone = Tone.GOOD) It breaks none of the lint rules.</p>
    @else
        @template.ui.table(label = "Lint findings", columns = List.of("Weight", "Finding", "Source"), rows = @`
            @for(var finding : decoded.findings())
                <tr>
                    <td>@template.ui.badge(text = finding.severity(), tone = finding.severity() == Severity.ERROR ? Tone.BAD : Tone.WARNING)</td>
                    <td class="anywhere">${Text.sentence(finding.message())}<span class="hint">${finding.rule()}</span></td>
                    <td>${finding.citation()}</td>
                </tr>
            @endfor
        `)
    @endif
</section>
