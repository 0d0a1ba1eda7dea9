@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.Wording
@import org.chancery.service.store.Force
@import org.chancery.service.store.ListSummary
@param ListSummary list
@param boolean stored = true
<%-- A row under the columns List, Signed, Certificates and State. --%>
<tr>
    <th scope="row" class="anywhere">
        @if(stored)<a href="${Wording.listPath(list.fingerprint())}">${Wording.title(list)}</a>@else${Wording.title(list)}@endif
        <span class="hint"><bdi>${list.issuer()}</bdi></span>
    </th>
    <td class="nowrap">${list.signedAt() == null ? "Not dated" : Text.date(list.signedAt())}</td>
    <td class="number">${Wording.isMasterList(list) ? Text.number(list.certificates()) : ""}</td>
    <td>@template.ui.badge(text = Wording.state(list.status()), tone = Wording.tone(list.status()))
        @if(list.status() == Force.NOT_COUNTED)<span class="hint anywhere">${Wording.reason(list.reason())}</span>@endif</td>
</tr>
