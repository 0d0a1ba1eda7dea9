@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.batches.BatchProgress
@import org.chancery.service.console.batches.BatchUpload
@import org.chancery.service.console.batches.Naming
@import org.chancery.service.console.batches.Stage
@import org.chancery.service.encoding.Fate
@param BatchProgress screen
@param Frame frame
!{var headway = screen.headway(); var batch = headway.batch(); var stage = screen.stage(); String path = Naming.batch(batch.id());}
!{boolean running = !stage.isOver() && stage != Stage.PAUSED;}
@template.batches.head(frame = frame, batch = batch, at = "")
@template.ui.live(frame = frame, id = "progress", seconds = screen.secondsBetweenLooks(), running = !stage.isOver(), content = @`
    @if(stage == Stage.WAITING)
        <p class="note warning"><strong>Signing has stopped</strong> ${Text.prose(batch.waitingFor())}</p>
    @endif
    @if(screen.lost() > 0)
        <p class="note warning"><strong>Waiting for a person: ${Text.count(screen.lost(), "document")}</strong> Each has lost its chip. <a href="/console/batches/spoils">Account for the spoiled chips</a>.</p>
    @endif
    @if(headway.count(Fate.HALTED) > 0)
        <div class="note bad">
            <strong>Halted: ${Text.count(headway.count(Fate.HALTED), "document")}</strong>
            <p>Their Document Signer is suspended or revoked. After a revocation they can be signed again under their own numbers, up to 1,000 at a time.</p>
            @template.ui.action(frame = frame, action = path + "/remakes", label = "Sign them again")
        </div>
    @endif
    <section class="card ${stage.isOver() ? "over" : ""}">
        <div class="title"><h2 class="first">Progress</h2>@template.ui.badge(text = stage.label(), tone = stage.tone())</div>
        @template.batches.gauge(id = "signed", label = "Signed", done = batch.signed(), total = batch.documents(), left = headway.unsigned(), pace = headway.signing(), running = running)
        @if(batch.hasFiles())
            @template.batches.gauge(id = "written", label = "On chips", done = headway.count(Fate.ENCODED), total = batch.documents(), left = headway.unwritten(), pace = headway.writing(), running = running)
        @endif
    </section>
    @if(batch.hasFiles())
        <dl class="tiles">
            <div><dt>In the queue</dt><dd>${Text.number(headway.count(Fate.WAITING))}</dd></div>
            <div><dt>Being written</dt><dd>${Text.number(headway.count(Fate.WRITING))}</dd></div>
            <div><dt>Lost their chips</dt><dd>${Text.number(screen.lost())}</dd></div>
            <div><dt>Given up</dt><dd>${Text.number(screen.givenUp())}</dd></div>
        </dl>
    @endif
`)
<div class="columns below">
    <section class="card">
        <h2>About this batch</h2>
        <dl class="facts brief">
            <dt>Id</dt><dd><code>${batch.id().toString()}</code></dd>
            <dt>Sent as</dt><dd>${batch.hasFiles() ? "Holders, whose chips are written here" : "Hashes, for chips written elsewhere"}</dd>
            <dt>Chip</dt><dd>${batch.chip().toString()}</dd>
            <dt>Priority</dt><dd>${Text.label(batch.priority())}</dd>
            @if(batch.signedAt() != null)<dt>Signed</dt><dd>${Text.time(batch.signedAt())}</dd>@endif
            @if(batch.skipped() > 0)
                <dt>Left out</dt>
                <dd>${Text.count(batch.skipped(), "bad row")}@if(screen.errorsKept()). <a href="/console/batches/checks/${batch.id().toString()}/errors.csv">Download the errors</a>@endif</dd>
            @endif
            @if(frame.mayOpen("/console/audit"))<dt>History</dt><dd><a href="/console/audit?text=${batch.id().toString()}">In the audit trail</a></dd>@endif
        </dl>
    </section>
    @if(!stage.isOver() && frame.mayPost(path + "/pause"))
        <section class="card steering">
            <h2>Steer it</h2>
            @if(stage == Stage.PAUSED)
                <p class="hint">It goes on from its old place among the batches.</p>
                @template.ui.action(frame = frame, action = path + "/resume", label = "Resume", style = "primary")
            @else
                <p class="hint">While it is paused, nothing more is signed and no chip is begun.</p>
                @template.ui.action(frame = frame, action = path + "/pause", label = "Pause")
            @endif
            @template.ui.form(frame = frame, action = path + "/priority", content = @`
                <div class="row">
                    @template.ui.select(frame = frame, name = "priority", label = "Priority", options = BatchUpload.priorities(), value = batch.priority().toString())
                    <button>Set the priority</button>
                </div>
            `)
            <details open="${frame.fields().refused() && frame.path().endsWith("/cancel")}">
                <summary>Cancel the batch</summary>
                @template.ui.form(frame = frame, action = path + "/cancel", content = @`
                    @template.ui.checkbox(frame = frame, name = "confirmed", label = "I understand that this is for good", hint = "Its holders' data is purged at once, and its numbers are never issued again.")
                    <button class="danger">Cancel for good</button>
                `)
            </details>
        </section>
    @endif
</div>
