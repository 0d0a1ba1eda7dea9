@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.batches.DocumentSearch
@import org.chancery.service.console.batches.Naming
@param DocumentSearch screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Find a document", lead = "By its number, as it is printed or as in the MRZ. The register keeps every document for good, and none of its holder's data.")
@template.batches.finder(frame = frame)
@if(!screen.found().isEmpty())
    @template.ui.table(label = "Documents with this number", columns = List.of("Document", "Code", "Facility", "Signed", "Fate"), rows = @`
        @for(var document : screen.found())
            <tr>
                <th scope="row"><a href="${Naming.document(document.id())}">${document.documentNumber()}</a></th>
                <td>${document.documentCode()}</td>
                <td>${document.facility()}</td>
                <td class="nowrap">${document.signedAt() == null ? "Not signed" : Text.time(document.signedAt())}</td>
                <td>@template.ui.badge(text = Naming.words(document.fate()), tone = Naming.tone(document.fate()))</td>
            </tr>
        @endfor
    `)
@elseif(screen.asked())
    @template.ui.empty(title = "No document has this number", text = "It was not issued by this installation, or was signed from its hashes without a number.")
@endif
