@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.batches.Naming
@import org.chancery.service.encoding.Chip
@param Frame frame
@param List<Chip> chips
@param boolean linked = true
<%-- Four columns: the document if it is linked, or else the time; the encoder; the state; an action. --%>
@for(var chip : chips)
    <tr>
        <th scope="row" class="nowrap">
            @if(linked)
                <a href="${Naming.document(chip.document())}">${chip.documentNumber()}</a><span class="hint">${Text.time(chip.begunAt())}</span>
            @else
                ${Text.time(chip.begunAt())}
            @endif
        </th>
        <td class="anywhere">${chip.encoder()}<span class="hint">Agent ${chip.agent()}${chip.serial() == null ? "" : ", chip " + chip.serial()}</span></td>
        <td class="anywhere">
            @template.ui.badge(text = chip.disputed() ? "Disputed" : Naming.words(chip.state()), tone = Naming.tone(chip))
            @if(chip.disputed())<span class="hint">Reported as finished after it was recorded as destroyed. Find it.</span>@endif
            @if(chip.reason() != null)<span class="hint">${Text.label(chip.reason())}</span>@endif
        </td>
        <td class="number">
            @if(Naming.awaitsDestruction(chip))
                @template.ui.confirmed(frame = frame, action = "/console/batches/chips/" + chip.id() + "/destruction", label = "Record as destroyed", about = chip.documentNumber())
            @endif
        </td>
    </tr>
@endfor
