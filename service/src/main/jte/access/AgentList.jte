@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.access.AgentList
@import org.chancery.service.encoding.Agent
@param AgentList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Agents", lead = "An agent runs beside the encoders, and writes the signed documents to their chips.")
@template.ui.live(frame = frame, id = "agents", running = !screen.agents().items().isEmpty(), content = @`
    @template.ui.paged(frame = frame, page = screen.agents(), label = "Agents", columns = List.of("Agent", "State", "Encoders", "#Encoded", "#Spoiled", "#In doubt", ""), rows = @`
        @for(var agent : screen.agents().items())
            <tr>
                <th scope="row">${agent.name()}<span class="hint">${agent.facility()}</span></th>
                <td>@template.ui.badge(text = agent.state(), tone = AgentList.tone(agent))<span class="hint">Heard ${Text.time(agent.heardAt())}</span></td>
                <td>
                    @for(var encoder : agent.encoders())
                        <div>${encoder.name()}@if(encoder.fault() != null) <span class="fault">stopped: ${encoder.fault()}</span>@endif</div>
                    @endfor
                </td>
                <td class="number">${Text.number(agent.chips().encoded() + agent.chips().unverified())}</td>
                <td class="number">${Text.number(agent.chips().spoiled())}</td>
                <td class="number">${Text.number(agent.chips().inDoubt())}</td>
                <td class="number">
                    @if(agent.state() == Agent.State.SILENT)
                        @template.ui.confirmed(frame = frame, action = "/console/access/agents/" + agent.id() + "/retirement", label = "Retire", about = agent.name())
                    @endif
                </td>
            </tr>
        @endfor
    `, empty = @`@template.ui.empty(title = "No agent has enrolled", text = "Make a token with the role agent, and start the agent with it. It then appears here by itself.")`)
`)
