@import org.chancery.service.approval.Ceremony
@import org.chancery.service.approval.Executions
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.approvals.Acts
@import org.chancery.service.console.approvals.CeremonyDetail
@import org.chancery.service.console.pkd.Wording
@param CeremonyDetail screen
@param Frame frame
!{var ceremony = screen.ceremony(); String path = Acts.path(ceremony); boolean open = ceremony.state().open();}
@template.ui.heading(frame = frame, title = Acts.title(ceremony), lead = "Asked by " + ceremony.requestedBy() + " on " + Text.time(ceremony.requestedAt()) + ".",
    status = @`@template.ui.badge(text = Acts.state(ceremony), tone = Acts.tone(ceremony))`,
    actions = @`
        @if(screen.result().isPresent())
            @template.ui.button(frame = frame, href = screen.result().get(), label = "See the result", style = "primary")
        @endif
        !{var subject = Wording.subjectOf(screen.ceremony());}
        @if(subject.isPresent())
            @template.ui.button(frame = frame, href = subject.get(), label = "See what it is about")
        @endif
        @template.ui.button(frame = frame, href = path + "/record", label = "Ceremony record")
    `)
@if(ceremony.note() != null && !ceremony.note().startsWith(Executions.WAITS_FOR_VAULT))
    <p class="note bad"><strong>${open ? "The last try failed" : "Why it was not done"}</strong> ${ceremony.note()}</p>
@endif
<section class="card">
    <h2>${open ? "What will be done" : "What was asked"}</h2>
    @template.approvals.summary(text = ceremony.summary())
    @if(screen.impact().isPresent())
        @template.keys.impact(frame = frame, impact = screen.impact().get())
    @endif
    <dl class="facts">
        <dt>Approvals</dt>
        <dd>${ceremony.approvedBy().size()} of ${ceremony.approvalsNeeded()}@if(!ceremony.approvedBy().isEmpty()): ${Text.list(ceremony.approvedBy())}@endif</dd>
        @if(!screen.vaults().isEmpty())
            <dt>Vaults that it uses</dt><dd>${Text.list(screen.vaults())}</dd>
        @endif
        @if(open)
            <dt>Expires</dt><dd>${Text.time(ceremony.expiresAt())}</dd>
        @elseif(ceremony.closedAt() != null)
            <dt>Closed</dt><dd>${Text.time(ceremony.closedAt())}</dd>
        @endif
        <dt>Digest of the request</dt><dd>@template.ui.fingerprint(hex = ceremony.digest())</dd>
    </dl>
    <details>
        <summary>Show the exact content</summary>
        <pre>${screen.content()}</pre>
    </details>
</section>
@if(!ceremony.produced().isEmpty())
    <section class="card">
        <h2>What it produced</h2>
        @template.approvals.summary(text = String.join("\n", ceremony.produced()))
    </section>
@endif
@if(open && screen.barred())
    <p class="note info">This is about your own account, so other officers decide it.</p>
@elseif(open && frame.mayPost(path + "/approval"))
    <div class="columns">
        <section class="card">
            @if(ceremony.state() == Ceremony.State.APPROVED)
                <h2>Carry it out</h2>
                <p>It has its approvals. A vault with a PIN pad asks for its PIN there.</p>
                @template.ui.form(frame = frame, action = path + "/execution", content = @`
                    @template.approvals.pins(frame = frame, vaults = screen.pinsFor())
                    <button class="primary">Carry it out</button>
                `)
            @elseif(frame.is(ceremony.requestedBy()))
                <h2>Another officer must approve</h2>
                <p>You asked for this, so you cannot approve it. Other officers find it on their overview.</p>
            @elseif(ceremony.approvedBy().stream().anyMatch(frame::is))
                <h2>You have approved this</h2>
                <p>Your approval counts for 24 hours. The others must approve within that time.</p>
            @else
                <h2>Approve</h2>
                <p>${ceremony.approvedBy().size() + 1 < ceremony.approvalsNeeded() ? "More approvals are needed after yours." : "Yours is the last approval that it needs, so it is done as soon as its vaults are open."}</p>
                @template.ui.form(frame = frame, action = path + "/approval", content = @`
                    <input type="hidden" name="digest" value="${ceremony.digest()}">
                    @template.ui.code(frame = frame, hint = "A fresh code from your authenticator. Each works once.")
                    <button class="primary">Approve</button>
                `)
            @endif
        </section>
        <section class="card">
            <h2>${frame.is(ceremony.requestedBy()) ? "Withdraw" : "Reject"}</h2>
            <p>One officer is enough to stop it. It can be asked for anew.</p>
            @template.ui.form(frame = frame, action = path + "/rejection", content = @`
                @template.ui.field(frame = frame, name = "reason", label = "Reason", hint = "It goes on record for good, so leave out personal data.")
                <button class="danger">${frame.is(ceremony.requestedBy()) ? "Withdraw" : "Reject"}</button>
            `)
        </section>
    </div>
@endif
