@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.Text
@import org.chancery.service.console.Tone
@import org.chancery.service.console.keys.CrlList
@import org.chancery.service.installation.Line
@param CrlList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "CRLs", lead = "Each line has its own. It is renewed by itself 30 days ahead, unless its vault opens only for a ceremony.")
@if(frame.mayPost("/console/keys/crls"))
    <details class="card" open="${frame.fields().refused()}">
        <summary>Issue a CRL</summary>
        @template.ui.form(frame = frame, action = "/console/keys/crls", content = @`
            @template.ui.choices(frame = frame, name = "line", label = "Line", options = List.of(new Option(Line.CLASSICAL, "Classical"), new Option(Line.POST_QUANTUM, "Post-quantum")))
            @template.ui.checkbox(frame = frame, name = "ceremony", label = "Its vault opens only for a ceremony", hint = "Another officer must then approve.")
            @template.ui.checkbox(frame = frame, name = "overrideSpacing", label = "Even within 48 hours of the last", hint = "Another officer must then approve.")
            <button class="primary">Issue the CRL</button>
        `)
    </details>
@endif
@template.ui.paged(frame = frame, page = screen.crls(), label = "CRLs", columns = List.of("CRL", "Issued", "Next due", "#Revoked", "State", ""), rows = @`
    @for(var crl : screen.crls().items())
        !{boolean current = screen.current().contains(crl.id()); boolean overdue = frame.now().isAfter(crl.nextUpdate());}
        <tr>
            <th scope="row">${Text.label(crl.line())} ${crl.number()}</th>
            <td>${Text.time(crl.thisUpdate())}</td>
            <td class="nowrap">${Text.date(crl.nextUpdate())}</td>
            <td class="number">${Text.number(crl.entries())}</td>
            <td>@template.ui.badge(text = !current ? "replaced" : overdue ? "overdue" : "current", tone = !current ? Tone.NEUTRAL : overdue ? Tone.BAD : Tone.GOOD)</td>
            <td class="number"><a href="/console/keys/crls/${crl.id().toString()}/file">Download<span class="unseen"> ${crl.line().toString()} ${crl.number()}</span></a></td>
        </tr>
    @endfor
`, empty = @`@template.ui.empty(title = "No CRL has been issued", text = "A line's first CRL is issued a day after its key becomes active, or by an officer before that.")`)
