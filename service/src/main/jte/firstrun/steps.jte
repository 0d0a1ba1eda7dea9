@import org.chancery.service.console.firstrun.Step
@param Step step
<ol class="steps" aria-label="Steps of the first run">
    @for(Step each : Step.values())
        <li class="${each.compareTo(step) < 0 ? "done" : null}" aria-current="${each == step ? "step" : null}">${each.ordinal() + 1}. ${each.title()}</li>
    @endfor
</ol>
