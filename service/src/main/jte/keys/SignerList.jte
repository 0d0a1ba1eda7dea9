@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.Text
@import org.chancery.service.console.keys.Labels
@import org.chancery.service.console.keys.SignerList
@param SignerList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Document Signers", lead = "Each signs for one facility, until its time or its count is used up.", actions = @`
    @template.ui.button(frame = frame, href = "/console/keys/signers/new", label = "New signer or rotation", style = "primary")
`)
@template.ui.paged(frame = frame, page = screen.signers(), label = "Document Signers", columns = List.of("Facility", "Algorithm", "May sign", "Used", "State"), rows = @`
    @for(var signer : screen.signers().items())
        !{var state = signer.state(frame.now());}
        <tr>
            <th scope="row"><a href="${Labels.path(signer)}">${signer.facility().name()}</a>@if(signer.rotation() != null)<span class="hint">From a rotation</span>@endif</th>
            <td>${signer.key().algorithmName()}<span class="hint">${Text.label(Option.standing(signer.key().algorithm().standing()))}</span></td>
            <td class="nowrap">
                @if(signer.usage() == null)
                    Once certified
                @else
                    Until ${Text.date(signer.usage().notAfter())}<span class="hint">From ${Text.date(signer.usage().notBefore())}</span>
                @endif
            </td>
            <td class="nowrap">
                ${Text.number(signer.reserved())} <span class="quiet">of ${Text.number(signer.limit())}</span>
                <progress max="${signer.limit()}" value="${signer.reserved()}" aria-hidden="true"></progress>
            </td>
            <td>@template.ui.badge(text = state, tone = Labels.tone(state))</td>
        </tr>
    @endfor
`, empty = @`@template.ui.empty(title = "No Document Signer yet", text = "An officer makes one for a facility, and the CSCA certifies it. A rotation then makes each next one in time.")`)
@if(!screen.rotations().isEmpty())
    <h2>Rotations</h2>
    @template.ui.table(label = "Rotations", columns = List.of("Facility", "Algorithm", "Each key", "#Made", ""), rows = @`
        @for(var rotation : screen.rotations())
            !{var keys = rotation.specification();}
            <tr>
                <th scope="row">${keys.facility()}<span class="hint">Types ${Text.list(keys.documentTypes())}</span></th>
                <td>${keys.algorithm()}<span class="hint">In ${keys.vault()}</span></td>
                <td>${Text.count(keys.keyUsageDays(), "day")} or ${Text.count(keys.limit(), "document")}@if(rotation.stock() > 0)<span class="hint">${Text.count(rotation.stock(), "period")} in stock</span>@endif</td>
                <td class="number">${rotation.made()}</td>
                <td class="number">@template.ui.confirmed(frame = frame, action = "/console/keys/signers/rotations/" + rotation.id() + "/stop", label = "Stop", about = "the rotation of " + keys.facility())</td>
            </tr>
        @endfor
    `)
@endif
