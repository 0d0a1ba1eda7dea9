@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.batches.BatchRemakes
@import org.chancery.service.console.batches.Naming
@param BatchRemakes screen
@param Frame frame
@template.batches.head(frame = frame, batch = screen.batch(), at = "remakes")
@template.ui.paged(frame = frame, page = screen.remakes(), label = "Remakes", columns = List.of("Document", "Remade as", "Reason", "When"), rows = @`
    @for(var remake : screen.remakes().items())
        <tr>
            <th scope="row"><a href="${Naming.document(remake.document())}">${Naming.number(remake.documentNumber(), remake.document())}</a></th>
            <td>
                @if(remake.replacement().equals(remake.document()))
                    Itself, on another chip
                @else
                    <a href="${Naming.document(remake.replacement())}">${Naming.number(remake.replacementNumber(), remake.replacement())}</a>
                @endif
            </td>
            <td class="anywhere">${Text.label(Text.plain(remake.reason()))}</td>
            <td class="nowrap">${Text.time(remake.madeAt())}</td>
        </tr>
    @endfor
`, empty = @`@template.ui.empty(title = "Nothing was remade", text = "A document is remade from its own page, once its spoiled chip is on record as destroyed.")`)
