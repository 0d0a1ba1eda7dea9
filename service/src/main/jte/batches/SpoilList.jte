@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.batches.Naming
@import org.chancery.service.console.batches.SpoilList
@param SpoilList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Spoiled chips", lead = "A chip that is spoiled or in doubt blocks its document until a person has destroyed it, and said so here.")
<h2 class="first">Chips to destroy</h2>
@template.ui.paged(frame = frame, page = screen.chips(), label = "Chips to destroy", columns = List.of("Document", "Encoder", "State", ""), rows = @`
    @template.batches.chipRows(frame = frame, chips = screen.chips().items())
`, empty = @`@template.ui.empty(title = "No chip waits to be destroyed", text = "One that an encoder spoils, or loses track of, shows here.")`)
<h2>Documents to remake or void</h2>
@if(screen.unmade().isEmpty())
    @template.ui.empty(title = "No document waits for a remake", text = "One shows here once its chip is on record as destroyed.")
@else
    @template.ui.table(label = "Documents to remake or void", columns = List.of("Document", "Facility"), rows = @`
        @for(var unmade : screen.unmade())
            <tr><th scope="row"><a href="${Naming.document(unmade.document())}">${unmade.documentNumber()}</a></th><td>${unmade.facility()}</td></tr>
        @endfor
    `)
    @if(screen.unmade().size() == SpoilList.MOST_UNMADE)<p class="hint">These are the oldest ${SpoilList.MOST_UNMADE}. Others take their places as they are settled.</p>@endif
@endif
