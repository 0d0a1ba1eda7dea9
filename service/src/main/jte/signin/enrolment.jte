@import org.chancery.service.access.Passwords
@import org.chancery.service.console.Frame
@import org.chancery.service.console.signin.QrSymbol
@param Frame frame
@param String secondFactor
@param String account
!{var symbol = QrSymbol.ofSecondFactor(secondFactor, account);}
@template.ui.field(frame = frame, name = "name", label = "Name", autocomplete = "username", hint = "To sign in with, in lower case, such as first.last.")
@template.ui.field(frame = frame, name = "password", label = "Password", type = "password", autocomplete = "new-password", hint = "At least " + Passwords.MIN_LENGTH + " characters.")
@template.ui.field(frame = frame, name = "repeated", label = "Password again", type = "password", autocomplete = "new-password")
<div class="authenticator">
    <svg role="img" aria-label="QR code of the secret beside it" viewBox="0 0 ${symbol.size()} ${symbol.size()}" width="180" height="180">
        <path d="${symbol.outline()}"></path>
    </svg>
    <div>
        <p><strong>Scan this with your authenticator app</strong></p>
        <p class="hint">Or type in this secret:</p>
        @template.ui.fingerprint(hex = secondFactor)
    </div>
</div>
@template.ui.code(frame = frame, hint = "The six digits that the app then shows.")
