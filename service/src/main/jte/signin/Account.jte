@import org.chancery.service.access.Passwords
@import org.chancery.service.access.Sessions
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.signin.Account
@param Account screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Your account")
<section class="card">
    <dl class="facts">
        <dt>Name</dt><dd>${screen.person().name()}</dd>
        <dt>Roles</dt><dd>${Text.label(Text.list(screen.person().roles()))}</dd>
        <dt>Session</dt><dd>Ends after ${Text.span(Sessions.IDLE_LIMIT)} without activity</dd>
    </dl>
</section>
<section class="card">
    <h2>Change your password</h2>
    @template.ui.form(frame = frame, action = "/console/account", content = @`
        @template.ui.field(frame = frame, name = "current", label = "Current password", type = "password", autocomplete = "current-password")
        @template.ui.field(frame = frame, name = "replacement", label = "New password", type = "password", autocomplete = "new-password", hint = "At least " + Passwords.MIN_LENGTH + " characters.")
        @template.ui.field(frame = frame, name = "repeated", label = "New password again", type = "password", autocomplete = "new-password")
        <button class="primary">Change the password</button>
    `)
</section>
@if(frame.mayPost("/console/account/recovery-code"))
    <section class="card">
        <h2>Recovery code</h2>
        <p>If too few officers can sign in, their codes together bring one of them back. A new code voids your last one, and ends a recovery of your own account.</p>
        @template.ui.form(frame = frame, action = "/console/account/recovery-code", content = @`
            @template.ui.code(frame = frame, hint = "A fresh code from your authenticator.")
            <button>Draw a recovery code</button>
        `)
    </section>
@endif
