@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.keys.Labels
@import org.chancery.service.console.keys.SignerDetail
@import org.chancery.service.signer.Ds
@param SignerDetail screen
@param Frame frame
!{var signer = screen.signer(); var state = signer.state(frame.now()); String path = Labels.path(signer);}
@template.ui.heading(frame = frame, title = "Document Signer of " + signer.facility().name(), lead = signer.key().algorithmName() + ", in the vault " + signer.key().vault().name() + ".",
    status = @`@template.ui.badge(text = state, tone = Labels.tone(state))`,
    actions = @`
        @if(screen.requested())
            @template.ui.button(frame = frame, href = "/console/keys/requests/" + signer.id(), label = "Go to its request", style = "primary")
        @endif
        <a class="button" href="${path}/file">${screen.certificate().isEmpty() ? "Download the CSR" : "Download the certificate"}</a>
        @if(screen.registered().isPresent() && !signer.revoked())
            @template.ui.button(frame = frame, href = "/console/keys/certificates/" + screen.registered().get() + "/revocation", label = "Revoke", style = "danger")
        @endif
    `)
<dl class="tiles">
    <div><dt>Quota used</dt><dd>${Text.number(signer.reserved())} <span class="hint">of ${Text.number(signer.limit())}</span></dd></div>
    @if(screen.signed().isPresent())
        <div><dt>Documents signed</dt><dd>${Text.number(screen.signed().get().documents())} <span class="hint">${Text.number(screen.signed().get().unexpired())} unexpired</span></dd></div>
    @endif
    @if(signer.usage() != null)
        <div><dt>May sign until</dt><dd>${Text.date(signer.usage().notAfter())} <span class="hint">from ${Text.date(signer.usage().notBefore())}</span></dd></div>
    @endif
</dl>
@if(state == Ds.State.SUSPENDED && frame.mayPost(path + "/resumption"))
    <section class="card">
        <h2>Let it go on</h2>
        @template.ui.form(frame = frame, action = path + "/resumption", content = @`
            @template.ui.field(frame = frame, name = "reason", label = "Reason", hint = "Why it is safe again.")
            <button class="primary">Ask for approval</button>
        `)
    </section>
@elseif(!signer.suspended() && !signer.revoked() && frame.mayPost(path + "/suspension"))
    <details class="card" open="${frame.fields().refusedWith("reason")}">
        <summary>Suspend it</summary>
        <p>It stops at once, and its unwritten documents are held back. One person can do this. Letting it go on takes a ceremony.</p>
        @template.ui.form(frame = frame, action = path + "/suspension", content = @`
            @template.ui.field(frame = frame, name = "reason", label = "Reason")
            <button class="danger">Suspend now</button>
        `)
    </details>
@endif
@if(screen.certificate().isPresent())
    @template.keys.decoded(decoded = screen.certificate().get())
@elseif(frame.mayPost(path + "/certificate"))
    <details class="card" open="${frame.fields().refused() && !frame.fields().refusedWith("reason")}">
        <summary>Import its certificate from another CA</summary>
        @template.ui.form(frame = frame, action = path + "/certificate", files = true, content = @`
            @template.ui.upload(frame = frame, name = "certificate", label = "Its certificate")
            @template.ui.upload(frame = frame, name = "csca", label = "The issuer's root", required = false, hint = "Unless this installation knows it already.")
            <button class="primary">Ask for approval</button>
        `)
    </details>
@endif
