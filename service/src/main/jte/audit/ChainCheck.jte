@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.audit.ChainCheck
@param ChainCheck screen
@param Frame frame
@template.ui.heading(frame = frame, title = "The audit chain", lead = "Each record is hashed together with the one before it, so none can be changed or removed unseen.")
@if(screen.result().isPresent())
    !{var result = screen.result().get();}
    <p class="note ${result.intact() ? "good" : "bad"}" role="status">
        @if(result.intact())
            <strong>The chain is intact</strong>
            ${screen.files() == 0 ? "Only a checkpoint that was kept elsewhere can also show that its end was not cut off." : "It agrees with " + Text.count(screen.files(), "checkpoint file") + "."}
        @else
            <strong>The chain is broken</strong> ${result.fault()}
        @endif
    </p>
    <div class="card">
        <dl class="facts">
            <dt>Records found intact</dt><dd>${Text.number(result.sealed())}</dd>
            <dt>Not yet sealed</dt><dd>${Text.number(result.unsealed())}</dd>
            <dt>Hash of the last</dt><dd>@template.ui.fingerprint(hex = result.head())</dd>
        </dl>
    </div>
@endif
<div class="columns">
    <section class="card">
        <h2>Check the chain</h2>
        <p>Every hash is computed again from the first record on.</p>
        @template.ui.form(frame = frame, action = "/console/audit/check", files = true, content = @`
            @template.ui.upload(frame = frame, name = "checkpoints", label = "Checkpoints that you kept", several = true, required = false)
            <button class="primary">Check the chain</button>
        `)
    </section>
    <section class="card">
        <h2>Keep a checkpoint</h2>
        <p>A checkpoint is the chain's latest hash, signed by this installation. Keep it where those who run the database cannot reach it.</p>
        @template.ui.action(frame = frame, action = "/console/audit/checkpoint", label = "Download a checkpoint")
    </section>
</div>
