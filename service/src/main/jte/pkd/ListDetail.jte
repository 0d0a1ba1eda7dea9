@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.ListDetail
@import org.chancery.service.console.pkd.Wording
@import org.chancery.service.store.Force
@param ListDetail screen
@param Frame frame
!{var list = screen.list(); String path = Wording.listPath(list.fingerprint());}
@template.ui.heading(frame = frame, title = Wording.title(list), lead = list.signedAt() == null ? "It bears no date." : "Signed on " + Text.time(list.signedAt()) + ".",
    status = @`@template.ui.badge(text = Wording.state(list.status()), tone = Wording.tone(list.status()))`, actions = @`
    @if(screen.comparison().isPresent())@template.ui.button(frame = frame, href = "/console/pkd/analysis?of=" + list.fingerprint(), label = "Analyse")@endif
    <a class="button" href="${path}/file">Download</a>
`)
@if(list.reason() != null)
    <div class="note anywhere ${Wording.tone(list.status()).style()}">
        <strong>${list.status() == Force.SUPERSEDED ? "A newer list has replaced it" : "Nothing can be trusted on this list's word"}</strong>
        <p>${Wording.reason(list.reason())}</p>
        @for(var key : screen.toConfirm())
            <p><a href="${Wording.keyPath(key.face().fingerprint())}">See the CSCA key behind it: <bdi>${Wording.name(key)}</bdi></a>. Officers must first confirm that key by its fingerprint.</p>
        @endfor
    </div>
@endif
<section class="card">
    <dl class="facts">
        <dt>Issued under</dt>
        <dd>@if(screen.behind().isEmpty())<bdi>${list.issuer()}</bdi>@else<a href="${Wording.keyPath(screen.behind().getFirst().face().fingerprint())}"><bdi>${Wording.named(list.issuer())}</bdi></a>@endif</dd>
        @if(screen.comparison().isPresent())
            <dt>Members</dt><dd>${Text.count(list.certificates(), "certificate")} of ${Text.number(list.countries())} ${list.countries() == 1 ? "country" : "countries"}</dd>
        @endif
        @if(!list.warnings().isEmpty())
            <dt>About its signature</dt><dd>@for(String warning : list.warnings())<div>${Text.sentence(Text.prose(warning))}</div>@endfor</dd>
        @endif
        @if(!list.findings().isEmpty())<dt>Lint findings</dt><dd>${Text.list(list.findings())}</dd>@endif
        <dt>SHA-256 fingerprint</dt><dd>@template.ui.fingerprint(hex = list.fingerprint())</dd>
    </dl>
</section>
@if(screen.comparison().isPresent())
    !{var comparison = screen.comparison().get();}
    <h2>${comparison.withTrusted() ? "Beside what is trusted here" : "Beside the other list"}</h2>
    @if(!comparison.others().isEmpty())
        <form class="row" method="get" action="${path}">
            @template.ui.select(frame = frame, name = "from", label = "Compare with", options = comparison.others(), none = "What is trusted")
            <button>Compare</button>
        </form>
    @endif
    @if(screen.mayBeAccepted() && frame.mayPost(path + "/acceptance"))
        @template.ui.form(frame = frame, action = path + "/acceptance", content = @`
            @template.pkd.difference(difference = comparison.difference(), frame = frame, choosing = true)
            <section class="card">
                <h2>Trust its members</h2>
                <p>Once another officer has approved, every CSCA key on this list is trusted, except those that you left out above and those that are distrusted or revoked. Documents under them are then accepted. A later list needs a decision of its own.</p>
                <button class="primary">Ask to trust its members</button>
            </section>
        `)
    @else
        @template.pkd.difference(difference = comparison.difference(), frame = frame, withTrusted = comparison.withTrusted())
    @endif
@endif
@template.pkd.distrust(frame = frame, action = path + "/distrust", title = "Distrust this list",
    text = "This cannot be undone. The list never counts again, and keys that are trusted only through it lose their trust.")
