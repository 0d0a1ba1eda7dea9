@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Tone
@import org.chancery.service.console.firstrun.OfficersStep
@import org.chancery.service.console.firstrun.Step
@param OfficersStep screen
@param Frame frame
!{var progress = screen.progress(); var draft = progress.draft();}
@template.firstrun.steps(step = Step.OFFICERS)
@template.ui.heading(frame = frame, title = "Who are the first officers?", lead = "This installation needs at least " + draft.officersNeeded() + ". They take the keyboard in turn, and each should be alone at the screen.")
@if(draft.officers().isEmpty())
    <div class="note good">
        <strong>The vaults passed their test</strong>
        @for(var tested : screen.vaults())
            <div><b>${tested.vault().name()}</b> (${tested.vault().kind().toString()}) ${tested.finding()}.</div>
        @endfor
    </div>
@else
    @template.ui.table(label = "Officers so far", columns = List.of("Officer", "Authenticator", ""), rows = @`
        @for(String name : draft.officerNames())
            <tr>
                <th scope="row">${name}</th>
                <td>@template.ui.badge(text = "confirmed", tone = Tone.GOOD)</td>
                <td class="number">
                    @template.firstrun.form(frame = frame, progress = progress, action = Step.OFFICERS.path() + "/removal", content = @`
                        <button name="officer" value="${name}">Remove<span class="unseen"> ${name}</span></button>
                    `)
                </td>
            </tr>
        @endfor
    `)
@endif
<details class="card" open="${!screen.enough() || frame.fields().refusedWith("name")}">
    <summary>Add officer ${draft.officers().size() + 1}</summary>
    @template.firstrun.form(frame = frame, progress = progress, action = Step.OFFICERS.path(), content = @`
        @template.signin.enrolment(frame = frame, secondFactor = draft.nextSecondFactor(), account = draft.about().state() + " officer")
        <button class="primary">Add this officer</button>
    `)
</details>
@template.firstrun.form(frame = frame, progress = progress, action = Step.OFFICERS.path() + "/end", content = @`
    <div class="actions">
        @if(screen.enough())<button class="primary">Continue</button>@endif
        @template.firstrun.back(progress = progress)
    </div>
`)
