@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.overview.Task
@param Frame frame
@param List<Task> tasks
<ul class="tasks">
    @for(var task : tasks)
        <li>
            <div>
                <strong>@template.ui.link(frame = frame, href = task.address(), label = task.title())</strong>
                <p>${Text.prose(task.text())}</p>
            </div>
            <div class="when">
                @template.ui.badge(text = task.urgency().label(), tone = task.urgency().tone())
                @if(task.due() != null && task.due().isAfter(frame.now()))
                    <span class="hint">${task.urgency() == Task.Urgency.APPROVAL ? "Expires" : "Due"} ${Text.relative(task.due(), frame.now())}</span>
                @endif
            </div>
        </li>
    @endfor
</ul>
