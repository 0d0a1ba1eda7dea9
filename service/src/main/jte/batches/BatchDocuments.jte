@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.batches.BatchDocuments
@import org.chancery.service.console.batches.Naming
@param BatchDocuments screen
@param Frame frame
@template.batches.head(frame = frame, batch = screen.batch(), at = "documents")
@template.batches.finder(frame = frame)
@template.ui.paged(frame = frame, page = screen.entries(), label = "Documents", columns = List.of("Document", "Code", "Fate", "#Chips lost", "#Place"), rows = @`
    @for(var entry : screen.entries().items())
        <tr>
            <th scope="row"><a href="${Naming.document(entry.document())}">${Naming.number(entry.documentNumber(), entry.document())}</a>@if(entry.replaces() != null)<span class="hint">Replaces the one above</span>@endif</th>
            <td>${entry.documentCode()}</td>
            <td>@template.ui.badge(text = Naming.words(entry.fate()), tone = Naming.tone(entry.fate()))</td>
            <td class="number">${entry.chipsLost()}</td>
            <td class="number">${Text.number(entry.position())}</td>
        </tr>
    @endfor
`, empty = @`@template.ui.empty(title = "No more documents", text = "This page lies past the end of the batch.")`)
