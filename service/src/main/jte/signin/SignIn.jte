@import org.chancery.service.console.Addresses
@import org.chancery.service.console.Frame
@import org.chancery.service.console.signin.SignIn
@param SignIn screen
@param Frame frame
<div class="card gate">
    @template.ui.heading(frame = frame, title = "Sign in")
    @template.ui.form(frame = frame, action = "/console/sign-in", content = @`
        <input type="hidden" name="next" value="${screen.next()}">
        @template.ui.field(frame = frame, name = "name", label = "Name", autocomplete = "username")
        @template.ui.field(frame = frame, name = "password", label = "Password", type = "password", autocomplete = "current-password")
        @template.ui.code(frame = frame, hint = "Officers only: from your authenticator.", required = false)
        <button class="primary">Sign in</button>
    `)
    @if(screen.hasProvider())
        <p class="actions"><a class="button" href="/console/sign-in/provider?next=${Addresses.escaped(screen.next())}">Sign in with your organization's account</a></p>
    @endif
</div>
<p class="aside">Invited to be an officer? <a href="/console/enrol">Enrol with your invitation</a></p>
<p class="aside">Locked out? The other officers can reset your account. If too few of them can sign in, see “Recovery” on the manual's page on officers.</p>
