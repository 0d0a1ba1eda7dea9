@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.Text
@import org.chancery.service.console.Tone
@import org.chancery.service.console.verify.Verification
@param Verification screen
@param Frame frame
!{var report = screen.report(); var verdict = screen.verdict();}
@template.ui.heading(frame = frame, title = "Passive authentication", lead = "As of " + Text.time(report.at()) + ". Nothing of the document was kept.", actions = @`
    <a class="button" href="/console/verify">Verify another</a>
`)
<div class="note verdict anywhere ${verdict.tone().style()}" role="status">
    <strong>${verdict.title()}</strong>
    <p>${verdict.meaning()}</p>
    @if(!report.reasons().isEmpty())
        <ul>@for(String reason : report.reasons())<li>${Text.sentence(Text.prose(reason))}</li>@endfor</ul>
    @endif
</div>
@if(!screen.passedOver().isEmpty())
    <p class="note warning anywhere">Not examined, since no chip file has such a name: <bdi>${Text.list(screen.passedOver())}</bdi></p>
@endif
<h2>Steps</h2>
@template.ui.table(label = "Steps", columns = List.of("Step", "Outcome", "What was found"), rows = @`
    @for(var step : report.steps())
        <tr>
            <th scope="row" class="nowrap">${Verification.title(step)}</th>
            <td>@template.ui.badge(text = Verification.words(step.outcome()), tone = Verification.tone(step.outcome()))</td>
            <td class="anywhere">${Text.sentence(Text.prose(step.detail()))}</td>
        </tr>
    @endfor
`)
@if(!report.valid())<p class="hint">A step that an earlier one made impossible is left out.</p>@endif
<section class="card">
    <dl class="facts">
        <dt>Files</dt><dd>${Text.list(screen.examined())}</dd>
        @for(var signature : report.signatures())
            !{var standing = Verification.standing(signature);}
            <dt>The ${signature.by()} signed with</dt>
            <dd>${signature.algorithm()} @if(standing.isPresent())@template.ui.badge(text = Option.standing(standing.get()), tone = Tone.of(standing.get()))@endif</dd>
        @endfor
    </dl>
</section>
