@import java.util.List
@import org.chancery.service.api.Page
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.Wording
@import org.chancery.service.pkd.ListKind
@import org.chancery.service.pkd.SignedLists
@param Frame frame
@param Page<SignedLists.SignedList> lists
@param String entries
@param String none
<h2>History</h2>
@template.ui.paged(frame = frame, page = lists, label = "Signed lists", columns = List.of("Signed", "Edition", "#" + entries, "Fingerprint", ""), rows = @`
    @for(var list : lists.items())
        !{String name = list.edition() + "-" + list.fingerprint().substring(0, 8) + (list.kind() == ListKind.MASTER_LIST ? ".ml" : ".dl");}
        <tr>
            <th scope="row"><a href="${Wording.listPath(list.fingerprint())}">${Text.time(list.signedAt())}</a></th>
            <td>${Text.label(list.edition())}</td>
            <td class="number">${Text.number(list.entries())}</td>
            <td>@template.ui.fingerprint(hex = list.fingerprint(), brief = true)</td>
            <td class="number"><a href="/console/pkd/publishing/lists/${list.id().toString()}/${name}">Download<span class="unseen"> ${name}</span></a></td>
        </tr>
    @endfor
`, empty = @`@template.ui.empty(title = none, text = "One officer asks for a list, and another approves it. It is published at once.")`)
