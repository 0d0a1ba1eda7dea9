@import gg.jte.Content
@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.publishing.DeviationLists
@param DeviationLists screen
@param Frame frame
!{String path = "/console/pkd/publishing/deviation-lists"; boolean acts = screen.hasSigner() && frame.mayPost(path);}
@template.ui.heading(frame = frame, title = "Deviation lists", lead = "They tell other states about faults in documents that are already issued, so that their holders are not taken for forgers.", actions = @`
    @if(acts)<a class="button primary" href="${path}/new">Declare a deviation</a>@endif
`)
@if(!screen.hasSigner())
    <p class="note info">No deviation list signer may sign now. To declare a deviation, <a href="/console/pkd/publishing/signers">make one</a> and have the CSCA certify it.</p>
@endif
<h2 class="first">In force</h2>
!{Content inForce = @`
    @if(screen.inForce().isEmpty())
        @template.ui.empty(title = "No deviation is in force", text = "Declare one when documents with a fault are in circulation.")
    @else
        @template.ui.table(label = "Deviations in force", columns = List.of("Fault", "Documents", "Withdraw").subList(0, acts ? 3 : 2), rows = @`
            @for(var declared : screen.inForce())
                !{var deviation = declared.deviation(); String id = declared.id().toString();}
                <tr>
                    <th scope="row">${Text.label(deviation.type().words())}@if(deviation.part() != null): ${deviation.part()}@endif
                        @if(deviation.text() != null)<span class="hint anywhere">${deviation.text()}</span>@endif</th>
                    <td>@for(String part : DeviationLists.coverage(deviation))<div>${part}</div>@endfor</td>
                    @if(acts)
                        <td><label class="choice"><input type="checkbox" name="withdraw" value="${id}" checked="${frame.fields().chosen("withdraw", id, false)}"><span class="unseen">Withdraw: ${deviation.type().words()}</span></label></td>
                    @endif
                </tr>
            @endfor
        `)
    @endif
`;}
@if(acts && !screen.history().items().isEmpty())
    @template.ui.form(frame = frame, action = path, content = @`
        ${inForce}
        <p class="hint">A new list replaces the last. It repeats every deviation that is not withdrawn.</p>
        <button>Ask to sign the list anew</button>
    `)
@else
    ${inForce}
@endif
@template.publishing.history(frame = frame, lists = screen.history(), entries = "Deviations", none = "No deviation list has been signed")
