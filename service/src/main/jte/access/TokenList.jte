@import java.util.List
@import org.chancery.service.access.Admissions
@import org.chancery.service.api.Role
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.Text
@import org.chancery.service.console.Tone
@import org.chancery.service.console.access.TokenList
@param TokenList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "API tokens", lead = "Machines hold tokens or client certificates. Each belongs to one facility, and none can approve anything.")
@if(frame.mayPost("/console/access/tokens") && !screen.facilities().isEmpty())
    <details class="card" open="${frame.fields().refused()}">
        <summary>Make a token</summary>
        @template.ui.form(frame = frame, action = "/console/access/tokens", content = @`
            @template.ui.field(frame = frame, name = "name", label = "Name", hint = "The machine that will hold it, in lower case.")
            @template.ui.select(frame = frame, name = "facility", label = "Facility", options = Option.of(screen.facilities()))
            @template.ui.choices(frame = frame, name = "roles", label = "Roles", several = true, options = TokenList.roles())
            @template.ui.field(frame = frame, name = "validDays", label = "Days for which it is valid", type = "number", value = Text.plain(Admissions.USUAL_TOKEN_DAYS))
            <button class="primary">Make the token</button>
        `)
    </details>
    <p><a class="button" href="/console/access/tokens/certificate">Register a client certificate</a></p>
@endif
@template.ui.paged(frame = frame, page = screen.tokens(), label = "API tokens", columns = List.of("Name", "Facility", "Roles", "Proof", "Valid until", "State", ""), rows = @`
    @for(var token : screen.tokens().items())
        !{boolean inForce = TokenList.inForce(token, frame.now());}
        <tr>
            <th scope="row">${token.name()}</th>
            <td>${token.facility()}</td>
            <td>${Text.label(Text.list(token.roles()))}</td>
            <td>
                @if(token.certificate() == null)
                    Token
                @else
                    ${token.certificate().subject()}
                    @template.ui.fingerprint(hex = token.certificate().fingerprint(), brief = true)
                @endif
            </td>
            <td class="nowrap">${Text.date(token.expiresAt())}</td>
            <td>@template.ui.badge(text = inForce ? "active" : token.revokedAt() == null ? "expired" : "revoked", tone = inForce ? Tone.GOOD : Tone.NEUTRAL)</td>
            <td class="number">
                @if(inForce)
                    @template.ui.confirmed(frame = frame, action = "/console/access/tokens/" + token.id() + "/revocation", label = "Revoke", about = token.name())
                @endif
            </td>
        </tr>
    @endfor
`, empty = @`
    @template.ui.empty(title = "No tokens yet", text = screen.facilities().isEmpty() ? "A token belongs to a facility, so add a facility first." : "A system that sends batches, and each personalization agent, needs one.", action = @`
        @if(screen.facilities().isEmpty())<a class="button" href="/console/access/facilities">Go to the facilities</a>@endif
    `)
`)
