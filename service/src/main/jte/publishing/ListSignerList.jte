@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.Text
@import org.chancery.service.console.keys.Labels
@import org.chancery.service.console.pkd.Wording
@import org.chancery.service.console.publishing.ListSignerList
@param ListSignerList screen
@param Frame frame
!{String path = "/console/pkd/publishing/signers";}
@template.ui.heading(frame = frame, title = "List signers", lead = "The keys that sign this state's lists. Each line and each kind of list has its own, certified by the CSCA.", actions = @`
    @template.ui.button(frame = frame, href = path + "/new", label = "New list signer", style = "primary")
`)
@if(!screen.rotations().isEmpty())
    <h2 class="first">Rotations</h2>
    @template.ui.table(label = "Rotations", columns = List.of("Makes signers of", "Each signs for", "#In stock", "#Made", ""), rows = @`
        @for(var rotation : screen.rotations())
            !{var rule = rotation.rule();}
            <tr>
                <th scope="row">${Text.label(rule.kind().words())}s<span class="hint">${rule.algorithm()} in ${rule.vault()}</span></th>
                <td>${Text.count(rule.keyUsageDays(), "day")}</td>
                <td class="number">${rule.stock()}</td>
                <td class="number">${rotation.made()}</td>
                <td class="number">@template.ui.confirmed(frame = frame, action = path + "/rotations/" + rotation.id() + "/stop", label = "Stop", about = "the rotation of " + rule.algorithm() + " " + rule.kind().words() + " signers")</td>
            </tr>
        @endfor
    `)
    <h2>Signers</h2>
@endif
@template.ui.paged(frame = frame, page = screen.signers(), label = "List signers", columns = List.of("Signer", "Algorithm", "May sign", "State"), rows = @`
    @for(var signer : screen.signers().items())
        !{var state = screen.state(signer, frame.now()); String title = Text.label(signer.kind().words()) + " signer";}
        <tr>
            <th scope="row">
                @if(signer.certificate() == null)${title}@else<a href="${Wording.certificatePath(signer.certificate().fingerprint())}">${title}</a>@endif
                <span class="hint">${Text.label(signer.line())} line, in ${signer.key().vault().name()}</span>
            </th>
            <td>${signer.key().algorithm().name()}<span class="hint">${Text.label(Option.standing(signer.key().algorithm().standing()))}</span></td>
            <td>${signer.usage().map(Labels::period).orElse("")}</td>
            <td>@template.ui.badge(text = state.words(), tone = state.tone())
                @if(signer.certificate() == null)
                    <span class="hint">
                        @if(frame.mayOpen("/console/keys/requests"))<a href="/console/keys/requests">Certify it</a> · @endif
                        <a href="${path}/${signer.id().toString()}/request">Download the CSR</a>
                    </span>
                @endif
            </td>
        </tr>
    @endfor
`, empty = @`@template.ui.empty(title = "There is no list signer yet", text = "A master list needs one. Make it here, and have the CSCA certify it.")`)
