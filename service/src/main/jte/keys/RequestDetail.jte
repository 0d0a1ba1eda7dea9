@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.keys.Labels
@import org.chancery.service.console.keys.RequestDetail
@param RequestDetail screen
@param Frame frame
!{var request = screen.request(); var wishes = request.wishes(); String path = "/console/keys/requests/" + request.id();}
@template.ui.heading(frame = frame, title = "Request for a certificate", lead = Labels.name(wishes.profile()) + ", received on " + Text.time(request.receivedAt()) + ".", actions = @`
    @if(request.certificate() != null)
        <a class="button primary" href="/console/keys/certificates/${request.certificate().toString()}">See its certificate</a>
    @else
        @template.ui.confirmed(frame = frame, action = path + "/refusal", label = "Decline", about = "this request")
    @endif
`)
<div class="card">
    <dl class="facts">
        <dt>Subject</dt><dd><bdi>${request.csr().subject().toString()}</bdi></dd>
        <dt>Key</dt><dd>${request.csr().key().description()}</dd>
        @if(wishes.line() != null)<dt>Line</dt><dd>${Text.label(wishes.line())}</dd>@endif
        @if(wishes.documentTypes() != null)<dt>Document types</dt><dd>${Text.list(wishes.documentTypes())}</dd>@endif
        @if(wishes.keyUsageDays() != null)<dt>To sign for</dt><dd>${Text.count(wishes.keyUsageDays(), "day")}${wishes.from() == null ? "" : " from " + Text.date(wishes.from())}</dd>@endif
        @if(wishes.documentYears() != null)<dt>Documents valid for</dt><dd>${Text.count(wishes.documentYears(), "year")}</dd>@endif
        <dt>From the installation</dt><dd>@template.ui.fingerprint(hex = request.origin())</dd>
    </dl>
</div>
@if(frame.mayPost(path + "/certificate"))
    <div class="columns">
        @if(request.certificate() == null)
            <section class="card">
                <h2>Certify this key</h2>
                @template.ui.form(frame = frame, action = path + "/certificate", content = @`
                    <details open="${frame.fields().refusedWith("line")}">
                        <summary>Overrule its terms</summary>
                        @template.keys.terms(frame = frame, usual = false)
                    </details>
                    <button class="primary">Ask for approval</button>
                `)
            </section>
        @endif
        @if(wishes.rotation() != null)
            <section class="card">
                <h2>Certify all like it</h2>
                <p>The CSCA then certifies this rotation's keys by itself, on exactly these terms.</p>
                @template.ui.form(frame = frame, action = path + "/standing-approval", content = @`
                    @template.ui.field(frame = frame, name = "count", label = "At most this many keys", type = "number")
                    @template.ui.field(frame = frame, name = "days", label = "For at most this many days", type = "number")
                    <button>Ask for a standing approval</button>
                `)
            </section>
        @endif
    </div>
@endif
