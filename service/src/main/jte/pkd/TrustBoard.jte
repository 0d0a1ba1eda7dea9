@import java.util.List
@import org.chancery.service.console.Addresses
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.TrustBoard
@import org.chancery.service.console.pkd.Wording
@param TrustBoard screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Trust", lead = "Whose documents are accepted. Every decision takes two officers. To accept or distrust a list or a key, open its page.")
@if(!screen.waiting().isEmpty())
    <details class="card" open="${screen.waiting().size() <= 10}">
        <summary>${Text.count(screen.waiting().size(), "key")} to confirm or distrust</summary>
        @template.ui.table(label = "Keys that wait for a decision", columns = List.of("Key", "Why"), rows = @`
            @for(var key : screen.waiting())
                <tr>
                    <th scope="row" class="anywhere"><a href="${Wording.keyPath(key.face().fingerprint())}"><bdi>${Wording.name(key)}</bdi></a><span class="hint">${Wording.country(key.id().country())}</span></th>
                    <td>${key.trusted() ? "It is post-quantum, but trusted only on the word of a classical signature." : "It lost its trust with what that rested on."}</td>
                </tr>
            @endfor
        `)
    </details>
@endif
@if(frame.mayPost("/console/pkd/trust/confirmations"))
    <details class="card" open="${frame.fields().refusedWith("fingerprints")}">
        <summary>Confirm keys by their fingerprints</summary>
        <p>Import the certificates first. Once another officer has approved, their documents are accepted, and so are the keys that they link.</p>
        @template.ui.form(frame = frame, action = "/console/pkd/trust/confirmations", content = @`
            @template.ui.field(frame = frame, name = "fingerprints", label = "SHA-256 fingerprints", type = "lines", hint = "One on each line, as the states sent them by a channel that you trust.")
            <button class="primary">Ask to trust them</button>
        `)
    </details>
    <details class="card" open="${frame.fields().refusedWith("country")}">
        <summary>Require post-quantum signatures of a country</summary>
        <p>From that day on, its documents are accepted only if both the Document Signer and the CSCA signed with a post-quantum algorithm, whenever they were issued.</p>
        @template.ui.form(frame = frame, action = "/console/pkd/trust/requirements", content = @`
            @template.ui.field(frame = frame, name = "country", label = "Country", hint = "Its two letters, or its code in the MRZ.")
            @template.ui.field(frame = frame, name = "from", label = "From", type = "date")
            <button class="primary">Ask to require them</button>
        `)
    </details>
@endif
@if(!screen.requirements().isEmpty())
    <h2>Post-quantum requirements</h2>
    @template.ui.table(label = "Post-quantum requirements", columns = List.of("Country", "Required from", ""), rows = @`
        @for(var requirement : screen.requirements())
            <tr>
                <th scope="row"><a href="${Wording.countryPath(requirement.country())}">${Wording.country(requirement.country())}</a></th>
                <td>${Text.date(requirement.from())}</td>
                <td class="number">@template.ui.action(frame = frame, action = "/console/pkd/trust/requirements/" + requirement.country() + "/end", label = "Ask to lift it", about = "for " + requirement.country())</td>
            </tr>
        @endfor
    `)
@endif
<h2>Decisions</h2>
@template.ui.paged(frame = frame, page = screen.decisions(), label = "Decisions", columns = List.of("Decision", "By", "When"), rows = @`
    @for(var ruled : screen.decisions().items())
        !{var ruling = ruled.sitting().first().ruling();}
        <tr>
            <th scope="row" class="anywhere">${ruled.act()}<span class="hint"><a href="${ruled.path()}"><bdi>${ruled.subject()}</bdi></a></span></th>
            <td>${Text.list(ruling.officers())}</td>
            <td class="nowrap">@template.ui.link(frame = frame, href = Addresses.APPROVALS + "/" + ruled.sitting().ceremony(), label = Text.time(ruling.at()))</td>
        </tr>
    @endfor
`, empty = @`@template.ui.empty(title = "Nothing has been decided", text = "Until officers confirm a key, only this state's own CSCA is trusted.")`)
