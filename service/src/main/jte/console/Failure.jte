@import org.chancery.service.console.Failure
@import org.chancery.service.console.Frame
@param Failure screen
@param Frame frame
@template.ui.heading(frame = frame, title = screen.heading(), lead = screen.problem().detail())
@if(screen.problem().errors().size() > 1)
    <ul>
        @for(var fault : screen.problem().errors())
            <li>${fault.field()} ${fault.message()}</li>
        @endfor
    </ul>
@endif
@if(screen.problem().status() >= 500 && screen.problem().requestId() != null)
    <p class="hint">In the service's log, this is the request <code>${screen.problem().requestId()}</code>.</p>
@endif
<p><a class="button" href="/console/overview">Go to the overview</a></p>
