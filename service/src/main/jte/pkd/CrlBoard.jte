@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.Tone
@import org.chancery.service.console.pkd.CrlBoard
@import org.chancery.service.store.CrlSources
@import org.chancery.service.store.Freshness
@param CrlBoard screen
@param Frame frame
@template.ui.heading(frame = frame, title = "CRLs in the PKD", lead = "Without a fresh CRL, it cannot be told whether a country has revoked a Document Signer.")
@if(!screen.counts().isEmpty())
    <dl class="tiles">
        @for(var state : Freshness.State.values())
            <div><dt>${Text.label(state)}</dt><dd>${Text.number(screen.counts().getOrDefault(state, 0L))}</dd></div>
        @endfor
    </dl>
@endif
<h2>Sources</h2>
@if(screen.sources().isEmpty())
    @template.ui.empty(title = "No CRL is fetched", text = "The service calls only the addresses that an administrator has approved, whatever a certificate names. CRLs can also be imported as files.")
@else
    @template.ui.table(label = "Sources", columns = List.of("Address", "Last CRL", "State", ""), rows = @`
        @for(var source : screen.sources())
            !{String path = "/console/pkd/crls/sources/" + source.id(); String url = source.url().toString();}
            <tr>
                <th scope="row" class="anywhere">${url}<span class="hint">Every ${Text.count(source.everyHours(), "hour")}, approved by ${source.approvedBy()}</span></th>
                <td class="nowrap">${source.fetchedAt() == null ? "Never" : Text.relative(source.fetchedAt(), frame.now())}</td>
                <td>
                    @if(source.problem() != null)
                        @template.ui.badge(text = "failing", tone = Tone.BAD)<span class="hint anywhere">${Text.sentence(Text.prose(source.problem()))}</span>
                    @else
                        @template.ui.badge(text = source.fetchedAt() == null ? "not tried yet" : "working", tone = source.fetchedAt() == null ? Tone.NEUTRAL : Tone.GOOD)
                    @endif
                </td>
                <td class="number"><div class="actions">
                    @template.ui.action(frame = frame, action = path + "/fetch", label = "Fetch now", about = url)
                    @template.ui.confirmed(frame = frame, action = path + "/removal", label = "Remove", about = url)
                </div></td>
            </tr>
        @endfor
    `)
@endif
@if(frame.mayPost("/console/pkd/crls/sources"))
    <details class="card" open="${frame.fields().refusedWith("url")}">
        <summary>Approve an address</summary>
        @template.ui.form(frame = frame, action = "/console/pkd/crls/sources", content = @`
            @template.ui.field(frame = frame, name = "url", label = "Address", hint = "An http or https URL. The table below shows those that each CSCA names.")
            @template.ui.field(frame = frame, name = "everyHours", label = "Hours between fetches", type = "number", required = false, hint = "Usually " + CrlSources.USUAL_HOURS + ".")
            <button class="primary">Approve the address</button>
        `)
    </details>
@endif
<h2>Trusted CSCAs</h2>
@template.ui.paged(frame = frame, page = screen.cscas(), label = "Trusted CSCAs", columns = List.of("CSCA", "Newest CRL", "#Revoked", "State"), rows = @`
    @for(var csca : screen.cscas().items())@template.pkd.freshness(csca = csca, frame = frame)@endfor
`, empty = @`@template.ui.empty(title = "No CSCA is trusted yet", text = "A CRL counts only if a trusted key of its country signed it.")`)
