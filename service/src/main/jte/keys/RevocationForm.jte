@import org.chancery.service.console.Frame
@import org.chancery.service.console.keys.Labels
@import org.chancery.service.console.keys.RevocationForm
@param RevocationForm screen
@param Frame frame
!{var issued = screen.issued();}
@template.ui.heading(frame = frame, title = "Revoke " + Labels.name(issued.certificate()), lead = "A revocation cannot be undone. While you are not sure, suspend the signer instead.")
@if(issued.profile().isCsca())
    <p class="note bad"><strong>This is a CSCA certificate</strong> Revoking it voids its key, each successor that it linked, all that they signed, and every document under them.</p>
@endif
@if(screen.impact().isPresent())
    @template.keys.impact(frame = frame, impact = screen.impact().get())
@else
    <p class="note warning"><strong>This installation does not know the documents</strong> The signer's installation shows how many there are, on the Document Signer's page.</p>
@endif
<div class="card">
    <dl class="facts">
        <dt>Subject</dt><dd><bdi>${issued.certificate().subject().toString()}</bdi></dd>
        <dt>Kind</dt><dd>${Labels.name(issued.profile())}</dd>
        <dt>SHA-256 fingerprint</dt><dd>@template.ui.fingerprint(hex = issued.certificate().fingerprint())</dd>
    </dl>
</div>
<div class="card">
    @template.ui.form(frame = frame, action = Labels.path(issued) + "/revocation", content = @`
        @template.ui.field(frame = frame, name = "reason", label = "Reason", hint = "It goes on record, but not into the CRL.")
        @template.ui.checkbox(frame = frame, name = "overrideSpacing", label = "Issue the CRL at once, even within 48 hours of the last", hint = "Doc 9303 asks for 48 hours between two CRLs.")
        <button class="danger">Ask for approval</button>
    `)
</div>
