@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.firstrun.ReviewStep
@import org.chancery.service.console.firstrun.Step
@param ReviewStep screen
@param Frame frame
!{var draft = screen.progress().draft();}
@template.firstrun.steps(step = Step.REVIEW)
@template.ui.heading(frame = frame, title = "Read this together", lead = "It is the installation's first ceremony, and goes on record in the name of every officer.")
<section class="card">
    <h2>What will be done</h2>
    @template.approvals.summary(text = screen.summary())
    <dl class="facts">
        <dt>Roles</dt><dd>${Text.list(draft.about().roles())}</dd>
        <dt>Contact</dt><dd>${draft.about().contact()}</dd>
        <dt>Vaults</dt><dd>${Text.list(draft.custody().vaults())}</dd>
        @if(draft.playsCsca())
            <dt>Classical CRL</dt><dd>${Text.list(draft.about().crlUrls().classical())}</dd>
            <dt>Post-quantum CRL</dt><dd>${Text.list(draft.about().crlUrls().postQuantum())}</dd>
        @endif
    </dl>
</section>
@template.firstrun.form(frame = frame, progress = screen.progress(), action = Step.REVIEW.path(), content = @`
    @template.approvals.pins(frame = frame, vaults = screen.pinsFor())
    <div class="actions">
        <button class="primary">Set up the installation</button>
        @template.firstrun.back(progress = screen.progress())
    </div>
`)
