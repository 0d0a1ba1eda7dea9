@import org.chancery.service.console.Frame
@param Frame frame
@param String action
@param String label
@param String about = ""
@param String style = null
<%-- A form of one button, for those who may post it. "about" tells equal buttons apart for a screen reader. --%>
@if(frame.mayPost(action))
    @template.ui.form(frame = frame, action = action, content = @`
        <button class="${style}">${label}@if(!about.isEmpty())<span class="unseen"> ${about}</span>@endif</button>
    `)
@endif
