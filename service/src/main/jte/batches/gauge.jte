@import java.util.Optional
@import org.chancery.service.console.Text
@import org.chancery.service.console.batches.Naming
@import org.chancery.service.encoding.Headway
@param String id
@param String label
@param int done
@param int total
@param int left
@param Optional<Headway.Pace> pace
@param boolean running
<div class="gauge">
    <p><span id="${id}">${label}</span> <span><strong>${Text.number(done)}</strong> of ${Text.number(total)}</span></p>
    <progress max="${total}" value="${done}" aria-labelledby="${id}"></progress>
    @if(running && left > 0)
        <p class="hint">
            @if(pace.isPresent())
                <span>${Naming.rate(pace.get())}</span> <span>About ${Text.span(pace.get().timeFor(left))} left</span>
            @else
                Too few lately to tell the rate and the time left
            @endif
        </p>
    @endif
</div>
