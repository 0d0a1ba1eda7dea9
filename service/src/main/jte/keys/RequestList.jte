@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.Tone
@import org.chancery.service.console.keys.Labels
@import org.chancery.service.console.keys.RequestList
@param RequestList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Requests", lead = "Signers and the PKD ask the CSCA to certify their keys.", actions = @`
    @if(!screen.open().items().isEmpty())
        @template.ui.action(frame = frame, action = "/console/keys/requests", label = "Certify all, with new CRLs", style = "primary")
    @endif
    @template.ui.button(frame = frame, href = "/console/keys/requests/upload", label = "Upload a CSR")
`)
@template.ui.paged(frame = frame, page = screen.open(), label = "Open requests", columns = List.of("Subject", "Kind", "Key", "Received"), rows = @`
    @for(var request : screen.open().items())
        <tr>
            <th scope="row"><a href="/console/keys/requests/${request.id().toString()}">${Labels.name(request.csr().subject())}</a></th>
            <td>${Labels.name(request.wishes().profile())}@if(request.wishes().rotation() != null)<span class="hint">From a rotation</span>@endif</td>
            <td>${request.csr().key().description()}</td>
            <td>${Text.time(request.receivedAt())}</td>
        </tr>
    @endfor
`, empty = @`@template.ui.empty(title = "No request is open", text = "One arrives when a Document Signer is made, here or in an exchange file. Another system's can be uploaded as a CSR.")`)
<h2>Standing approvals</h2>
@if(screen.standing().isEmpty())
    @template.ui.empty(title = "None has been given", text = "With one, the CSCA certifies a rotation's keys by itself, up to a number and a date. Give it from one of that rotation's requests.")
@else
    @template.ui.table(label = "Standing approvals", columns = List.of("For", "#Used", "Until", "State", ""), rows = @`
        @for(var approval : screen.standing())
            !{var bounds = approval.bounds(); boolean inForce = approval.inForce(frame.now());}
            <tr>
                <th scope="row">${bounds.holder()}<span class="hint">${bounds.key()}</span></th>
                <td class="number">${Text.number(approval.used())} of ${Text.number(bounds.count())}</td>
                <td class="nowrap">${Text.date(bounds.until())}</td>
                <td>@template.ui.badge(text = inForce ? "in force" : approval.withdrawn() ? "withdrawn" : "ended", tone = inForce ? Tone.GOOD : Tone.NEUTRAL)</td>
                <td class="number">
                    @if(inForce)
                        @template.ui.confirmed(frame = frame, action = "/console/keys/requests/standing-approvals/" + approval.id() + "/withdrawal", label = "Withdraw", about = bounds.holder())
                    @endif
                </td>
            </tr>
        @endfor
    `)
@endif
