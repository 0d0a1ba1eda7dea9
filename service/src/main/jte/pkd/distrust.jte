@import org.chancery.service.console.Frame
@param Frame frame
@param String action
@param String title
@param String text
@if(frame.mayPost(action))
    <details class="card" open="${frame.fields().refusedWith("reason")}">
        <summary>${title}</summary>
        <p>${text}</p>
        @template.ui.form(frame = frame, action = action, content = @`
            @template.ui.field(frame = frame, name = "reason", label = "Reason", hint = "It goes into the record.")
            <button class="danger">Ask to distrust it</button>
        `)
    </details>
@endif
