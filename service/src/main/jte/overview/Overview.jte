@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.overview.Overview
@param Overview screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Overview")
@template.ui.live(frame = frame, id = "overview", seconds = 30, content = @`
    @if(screen.tasks().isPresent())
        !{var tasks = screen.tasks().get(); int inView = Math.min(tasks.size(), Overview.TASKS_IN_VIEW);}
        <h2 class="first">What needs a person</h2>
        @if(tasks.isEmpty())
            <p class="note good"><strong>Nothing needs anybody now</strong> ${frame.mayOpen("/console/approvals") ? "No approval waits, and no deadline is near." : "No deadline is near."}</p>
        @else
            @template.overview.tasks(frame = frame, tasks = tasks.subList(0, inView))
        @endif
        @if(tasks.size() > inView)
            <details>
                <summary>Show ${tasks.size() - inView} more</summary>
                @template.overview.tasks(frame = frame, tasks = tasks.subList(inView, tasks.size()))
            </details>
        @endif
    @else
        <p class="note info">
            @if(frame.mayOpen("/console/batches"))You send and follow <a href="/console/batches">batches</a>.@endif
            @if(frame.mayOpen("/console/access/people"))You keep the accounts, facilities and tokens, under <a href="/console/access/people">Access</a>.@endif
            The state of keys and lines is for officers, auditors and operators.
        </p>
    @endif
    @if(screen.production().isPresent())
        @template.overview.production(frame = frame, production = screen.production().get())
    @endif
    @if(!screen.vaults().isEmpty())
        <h2>Vaults</h2>
        <dl class="tiles">
            @for(var vault : screen.vaults())
                <div>
                    <dt>${vault.kind()}</dt>
                    <dd class="named">${vault.vault().name()} @template.ui.badge(text = vault.label(), tone = vault.tone())</dd>
                </div>
            @endfor
        </dl>
    @endif
    <p class="hint updated">As of ${Text.time(frame.now())}</p>
`)
