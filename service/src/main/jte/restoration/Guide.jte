@import org.chancery.service.console.Frame
@import org.chancery.service.console.approvals.Acts
@import org.chancery.service.console.restoration.Guide
@import org.chancery.service.highwater.HighWater
@param Guide screen
@param Frame frame
!{var state = screen.situation().state();}
@template.ui.heading(frame = frame, title = "After a restore", lead = "A mark outside the database shows whether it was put back to an earlier state.")
@if(screen.requested().isPresent())
    <p class="note warning">A request already waits: <a href="${Acts.path(screen.requested().get())}">${Acts.title(screen.requested().get())}</a>.</p>
@endif
@if(state == HighWater.State.RESTORED)
    @template.restoration.stopped(screen = screen, frame = frame)
@elseif(state == HighWater.State.MARK_MISSING)
    @template.restoration.missing(frame = frame)
@elseif(state == HighWater.State.MARK_UNWRITABLE)
    <p class="note bad">Nothing is signed while the high-water mark cannot be read or written. The Overview gives the cause. Signing goes on by itself once that is mended.</p>
@else
    @template.ui.empty(title = "Signing is not stopped", text = "The database has reached its high-water mark.")
@endif
