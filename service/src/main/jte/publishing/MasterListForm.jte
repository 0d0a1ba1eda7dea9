@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.publishing.Choices
@import org.chancery.service.console.publishing.MasterListForm
@param MasterListForm screen
@param Frame frame
!{var policy = screen.policy();}
@template.ui.heading(frame = frame, title = "Sign the " + screen.edition() + " master list", lead = Choices.purpose(screen.edition()) + " Other states may trust whatever it holds.")
<div class="card">
    @template.ui.form(frame = frame, action = "/console/pkd/publishing/master-lists/" + screen.edition(), content = @`
        <div class="reach">
            @template.ui.choices(frame = frame, name = "reach", label = "Whose certificates", options = Choices.REACHES, chosen = List.of(policy.reach().toString()))
        </div>
        <div class="foreign">
            @template.ui.field(frame = frame, name = "countries", label = "Only these countries", required = false, value = Text.list(policy.countries()), hint = "Two letters each, such as DE, NL. Without any, all countries.")
            @template.ui.field(frame = frame, name = "except", label = "Except these", required = false, value = Text.list(policy.except()))
            @template.ui.checkbox(frame = frame, name = "links", label = "With their link certificates", checked = policy.links())
            @template.ui.checkbox(frame = frame, name = "expired", label = "With those that have expired", checked = policy.expired())
        </div>
        <p class="hint">The next page shows how many certificates that makes, and what changed since the last list.</p>
        <button class="primary">Ask for approval</button>
    `)
</div>
