@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.Tone
@import org.chancery.service.console.overview.Production
@import org.chancery.service.encoding.Agent
@param Frame frame
@param Production production
<h2>Signing</h2>
@if(production.runways().isEmpty())
    @template.ui.empty(title = "No facility can sign yet", text = "A facility needs a Document Signer that the CSCA has certified. Its quota and the days that it has left then show here.", action = @`
        @template.ui.button(frame = frame, href = "/console/keys/signers", label = "Go to the Document Signers")
    `)
@else
    <dl class="tiles">
        <div><dt>Signed today</dt><dd>${Text.number(production.today())}</dd></div>
        <div><dt>Signed in the last 7 days</dt><dd>${Text.number(production.week())}</dd></div>
        <div>
            <dt>Agents running</dt>
            <dd>${production.agentsIn(Agent.State.RUNNING)}
                @if(production.agentsIn(Agent.State.SILENT) > 0)
                    @template.ui.badge(text = production.agentsIn(Agent.State.SILENT) + " silent", tone = Tone.BAD)
                @endif
            </dd>
        </div>
    </dl>
    @template.ui.table(label = "How long each facility can sign", columns = List.of("Facility", "Can sign for", "Quota left", "#Signed a day"), rows = @`
        @for(var runway : production.runways())
            !{var outlook = runway.outlook();}
            <tr>
                <th scope="row">${outlook.facility()}<span class="hint">${Text.label(outlook.line())} line</span></th>
                <td>
                    @template.ui.badge(text = runway.verdict(), tone = runway.tone())
                    @if(outlook.quota() > 0)
                        <span class="hint">${runway.quotaEndsFirst() ? "At the current rate" : "Until " + Text.date(outlook.coveredUntil())}${outlook.rotating() ? "; a rotation renews it" : ""}</span>
                    @endif
                </td>
                <td>
                    @if(outlook.limit() == 0)
                        No active signer
                    @else
                        ${Text.number(outlook.quota())} <span class="quiet">of ${Text.number(outlook.limit())}</span>
                        <progress max="${outlook.limit()}" value="${outlook.quota()}" aria-hidden="true"></progress>
                    @endif
                </td>
                <td class="number">${Text.number(Math.round(runway.rate()))}</td>
            </tr>
        @endfor
    `)
    @if(production.chart().isPresent())
        <div class="card">@template.ui.chart.columns(chart = production.chart().get())</div>
    @endif
@endif
