@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.batches.BatchChips
@param BatchChips screen
@param Frame frame
@template.batches.head(frame = frame, batch = screen.batch(), at = "chips")
@if(screen.encoders().isEmpty())
    @template.ui.empty(title = "No chip has been begun", text = "An agent of this facility takes the signed documents by itself. Its encoders and their spoils then show here.", action = @`
        @template.ui.button(frame = frame, href = "/console/access/agents", label = "See the agents")
    `)
@else
    <h2 class="first">Encoders</h2>
    @template.ui.table(label = "Encoders", columns = List.of("Encoder", "Last chip", "#Begun", "#Finished", "#Lost"), rows = @`
        @for(var encoder : screen.encoders())
            <tr>
                <th scope="row" class="anywhere">${encoder.encoder()}<span class="hint">Agent ${encoder.agent()}</span></th>
                <td class="nowrap">${Text.time(encoder.lastBegunAt())}</td>
                <td class="number">${Text.number(encoder.begun())}</td>
                <td class="number">${Text.number(encoder.finished())}</td>
                <td class="number">${Text.number(encoder.lost())}<span class="hint">${Text.decimal(encoder.lostPercent())}%</span></td>
            </tr>
        @endfor
    `)
    <h2>Lost chips</h2>
    @template.ui.paged(frame = frame, page = screen.lost(), label = "Lost chips", columns = List.of("Document", "Encoder", "State", ""), rows = @`
        @template.batches.chipRows(frame = frame, chips = screen.lost().items())
    `, empty = @`@template.ui.empty(title = "No chip was lost", text = "One that is spoiled, in doubt or destroyed would show here.")`)
@endif
