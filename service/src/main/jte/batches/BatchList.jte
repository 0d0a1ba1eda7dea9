@import java.util.List
@import org.chancery.service.batch.Priority
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.batches.BatchList
@import org.chancery.service.console.batches.Naming
@param BatchList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Batches", lead = "Newest first, from their arrival to their chips.", actions = @`
    @template.ui.button(frame = frame, href = "/console/batches/documents", label = "Find a document")
    @template.ui.button(frame = frame, href = "/console/batches/spoils", label = "Spoiled chips")
    @template.ui.button(frame = frame, href = "/console/batches/new", label = "Upload a batch", style = "primary")
`)
@template.ui.live(frame = frame, id = "batches", running = !screen.batches().items().isEmpty(), content = @`
    @template.ui.paged(frame = frame, page = screen.batches(), label = "Batches", columns = List.of("Batch", "Received", "Signed", "State"), rows = @`
        @for(var batch : screen.batches().items())
            !{var stage = screen.stage(batch);}
            <tr>
                <th scope="row"><a href="${Naming.batch(batch.id())}">${Naming.brief(batch.id())}</a><span class="hint">${batch.facility().name()}${batch.hasFiles() ? "" : ", by hashes"}</span></th>
                <td class="nowrap">${Text.time(batch.receivedAt())}</td>
                <td class="nowrap">
                    ${Text.number(batch.signed())} <span class="quiet">of ${Text.number(batch.documents())}</span>
                    <progress max="${batch.documents()}" value="${batch.signed()}" aria-hidden="true"></progress>
                </td>
                <td>
                    @template.ui.badge(text = stage.label(), tone = stage.tone())
                    @if(!stage.isOver() && batch.priority() != Priority.NORMAL)<span class="hint">${Text.label(batch.priority())} priority</span>@endif
                </td>
            </tr>
        @endfor
    `, empty = @`@template.ui.empty(title = "No batch has arrived", text = "A clerk uploads one here, or the issuing authority's system sends it through the API.")`)
`)
@if(!frame.mayOpen("/console/batches/new"))
    <p class="hint">Uploading a batch and seeing a holder take the role clerk, which an administrator gives under @template.ui.link(frame = frame, href = "/console/access/people/new", label = "Access").</p>
@endif
