@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.Tone
@import org.chancery.service.console.pkd.AnchorDetail
@import org.chancery.service.console.pkd.Wording
@param AnchorDetail screen
@param Frame frame
!{var anchor = screen.anchor(); String path = Wording.keyPath(anchor.fingerprint());}
@template.ui.heading(frame = frame, title = Wording.name(screen.key()), lead = "A CSCA key. Trust in it holds for its country's documents only.",
    status = @`@template.ui.badge(text = Wording.state(anchor.status()), tone = Wording.tone(anchor.status()))`,
    actions = @`<a class="button" href="${Wording.countryPath(anchor.country())}">All keys of ${Wording.country(anchor.country())}</a>`)
<section class="card">
    <dl class="facts">
        <dt>Why</dt><dd>@for(String reason : anchor.reasons())<div>${Wording.reason(reason)}</div>@endfor</dd>
        <dt>Subject</dt><dd><bdi>${anchor.subject()}</bdi></dd>
        <dt>Key</dt><dd>${anchor.key()}</dd>
        @if(anchor.postQuantum())
            <dt>Post-quantum policy</dt><dd>${anchor.meetsPostQuantum() ? "Met: its trust passes through no classical signature." : "Not met until officers confirm this key itself."}</dd>
        @endif
        <dt>Valid</dt><dd>${Text.date(anchor.notBefore())} to ${Text.date(anchor.notAfter())}</dd>
        <dt>Key identifier</dt><dd>@template.ui.fingerprint(hex = anchor.keyIdentifier())</dd>
        <dt>Seen in</dt>
        <dd>@for(var seen : anchor.seen())<div><bdi>${seen.where()}</bdi>@if(seen.at() != null) <span class="quiet nowrap">${Text.date(seen.at())}</span>@endif</div>@endfor</dd>
    </dl>
</section>
@if(screen.mayBeConfirmed() && frame.mayPost(path + "/confirmation"))
    <section class="card">
        <h2>Confirm this key</h2>
        <p>Once another officer has approved, documents that it vouches for are accepted, and so are the keys that it links.</p>
        @template.ui.form(frame = frame, action = path + "/confirmation", content = @`
            @template.ui.field(frame = frame, name = "fingerprints", label = "The SHA-256 fingerprint that its state sent", type = "lines",
                hint = "Take it from the diplomatic note or another channel that you trust, and never from these pages.")
            <button class="primary">Ask to trust it</button>
        `)
    </section>
@endif
<h2>Certificates that hold it</h2>
@template.ui.table(label = "Certificates that hold it", columns = List.of("Certificate", "Issued by", "Valid until", "Fingerprint", "State"), rows = @`
    @for(var held : anchor.certificates())
        <tr>
            <th scope="row" class="nowrap"><a href="${Wording.certificatePath(held.fingerprint())}">${held.selfSigned() ? "Root" : "Link"}</a>
                @if(!held.findings().isEmpty())<span class="hint">${Text.count(held.findings().size(), "lint finding")}</span>@endif</th>
            <td class="anywhere"><bdi>${held.selfSigned() ? "Itself" : held.issuer()}</bdi></td>
            <td class="nowrap">${Text.date(held.notAfter())}</td>
            <td>@template.ui.fingerprint(hex = held.fingerprint(), brief = true)</td>
            <td>@template.ui.badge(text = held.vouched() ? "vouched for" : "not vouched for", tone = held.vouched() ? Tone.GOOD : Tone.NEUTRAL)</td>
        </tr>
    @endfor
`)
@if(screen.mayBeDistrusted())
    @template.pkd.distrust(frame = frame, action = path + "/distrust", title = "Distrust this key",
        text = "Its documents are then refused, and so are those of keys that are trusted only through it. The request names each of them before anybody approves.")
@endif
