@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.keys.Generation
@import org.chancery.service.console.keys.Labels
@import org.chancery.service.csca.CscaKey
@param Generation screen
@param Frame frame
!{var key = screen.key(); String path = Labels.path(key); boolean acts = frame.mayPost(path + "/backup");}
@template.ui.heading(frame = frame, title = Labels.name(key), lead = Labels.algorithm(key) + (key.key() == null ? ", adopted without its key." : ", in the vault " + key.key().vault().name() + "."),
    status = @`@template.ui.badge(text = Labels.state(key), tone = Labels.tone(key))`,
    actions = @`
        <a class="button" href="${Labels.path(key.root())}/file">Download the root</a>
        @if(key.link() != null)<a class="button" href="${Labels.path(key.link())}/file">Download the link</a>@endif
    `)
@if(key.state().staged())
    <ol class="steps" aria-label="Stages of the rollover">
        @for(int index = 0; index < screen.stages().size(); index++)
            !{var stage = screen.stages().get(index); boolean next = stage.reachedAt() == null && screen.stages().get(index - 1).reachedAt() != null;}
            <li class="${stage.reachedAt() == null ? null : "done"}" aria-current="${next ? "step" : null}">
                ${index + 1}. ${stage.title()}@if(stage.reachedAt() != null)<br>${Text.date(stage.reachedAt())}@endif
            </li>
        @endfor
    </ol>
@endif
@if(acts && screen.needsBackup())
    <section class="card">
        <h2>Record the backup</h2>
        <p>Back the key up with the HSM vendor's tools, or decide to go without. If the HSM is lost, so is a key that has no backup.</p>
        @template.ui.form(frame = frame, action = path + "/backup", content = @`
            @template.ui.field(frame = frame, name = "note", label = "Where the backup is", hint = "This goes on record.")
            <button class="primary">Record the backup</button>
        `)
    </section>
@elseif(acts && key.state() == CscaKey.State.BACKED_UP)
    <section class="card">
        <h2>Notify other states</h2>
        <p>Send the root and the link to ICAO and to other states. Recording this also hands them to your PKD and your signers, and starts the 90 days' notice.</p>
        @template.ui.form(frame = frame, action = path + "/notice", content = @`
            @template.ui.field(frame = frame, name = "note", label = "How they were notified", hint = "This goes on record.")
            <button class="primary">Record the notice</button>
        `)
    </section>
@elseif(acts && key.state() == CscaKey.State.NOTIFIED)
    <section class="card">
        <h2>Activate</h2>
        <p>From then on only this key signs on its line. The 90 days' notice ${frame.now().isBefore(screen.noticeEnds()) ? "ends" : "ended"} on ${Text.date(screen.noticeEnds())}.</p>
        @template.ui.form(frame = frame, action = path + "/activation", content = @`
            @if(frame.now().isBefore(screen.noticeEnds()))
                @template.ui.checkbox(frame = frame, name = "early", label = "Activate before the notice ends", hint = "Borders that do not have the key yet will fail its passports.")
            @endif
            <button class="primary">Ask for approval</button>
        `)
    </section>
@endif
@template.keys.decoded(decoded = screen.root())
@if(!key.waivers().isEmpty())
    <p class="note warning"><strong>Waived at its adoption</strong> ${Text.list(key.waivers())}</p>
@endif
@if(acts && key.state().staged())
    <details class="card" open="${frame.fields().refusedWith("reason")}">
        <summary>Abandon this key</summary>
        @template.ui.form(frame = frame, action = path + "/abandonment", content = @`
            @template.ui.field(frame = frame, name = "reason", label = "Reason", hint = "The key is retired for good, so that another can be made.")
            <button class="danger">Abandon</button>
        `)
    </details>
@endif
<p>
    <a href="${Labels.path(key.root())}">The root in the register</a>
    @if(key.link() != null) · <a href="${Labels.path(key.link())}">The link in the register</a>@endif
</p>
