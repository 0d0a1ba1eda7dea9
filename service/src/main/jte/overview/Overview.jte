@import org.chancery.service.console.Frame
@import org.chancery.service.console.overview.Overview
@param Overview screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Overview")
@for(var warning : screen.warnings())
    <p class="note warning">${warning.message()}</p>
@else
    @template.ui.empty(title = "Nothing needs you", text = "No deadline is near.")
@endfor
