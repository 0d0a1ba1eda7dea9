@import java.util.List
@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.Wording
@import org.chancery.service.store.ImportReport
@import org.chancery.service.store.ListSummary
@param ImportReport report
@param List<ListSummary> lists
@param boolean stored
<%-- What a file holds. Only what is stored has pages to lead to. --%>
!{var counts = report.counts();}
<section class="card">
    <h2>In the file</h2>
    <dl class="facts">
        @if(counts.certificates() > 0)
            <dt>Certificates</dt>
            <dd>${Text.number(counts.distinct())}, of ${Text.number(counts.countries())} ${counts.countries() == 1 ? "country" : "countries"}@if(counts.certificates() > counts.distinct()), and ${Text.count(counts.certificates() - counts.distinct(), "duplicate")}@endif</dd>
            <dt>By their signatures</dt>
            <dd>${Text.number(counts.selfSigned())} self-signed, ${Text.count(counts.links(), "link")}, ${Text.count(counts.signers(), "signer")}, ${Text.number(counts.withoutIssuer())} whose issuer is not here</dd>
            <dt>With lint findings</dt><dd>${Text.number(counts.flagged())}</dd>
        @endif
        <dt>New to the PKD</dt><dd>${Text.count(report.added(), "object")}</dd>
        <dt>The file's SHA-256</dt><dd>@template.ui.fingerprint(hex = report.sha256())</dd>
    </dl>
</section>
@template.pkd.shifts(title = "Keys that gain trust", shifts = report.gained(), stored = stored)
@template.pkd.shifts(title = "Keys that lose trust", shifts = report.lost(), stored = stored)
@if(!lists.isEmpty())
    <h2>Lists</h2>
    @template.ui.table(label = "Lists", columns = List.of("List", "Signed", "#Certificates", "State"), rows = @`
        @for(var list : lists)@template.pkd.listRow(list = list, stored = stored)@endfor
    `)
@endif
@if(!report.crls().isEmpty())
    <h2>CRLs</h2>
    @template.ui.table(label = "CRLs", columns = List.of("Issuer", "Issued", "#Revoked", "State at the import"), rows = @`
        @for(var crl : report.crls())
            <tr>
                <th scope="row" class="anywhere">${Wording.country(crl.country())}<span class="hint"><bdi>${crl.issuer()}</bdi></span></th>
                <td class="nowrap">${Text.date(crl.thisUpdate())}</td>
                <td class="number">${Text.number(crl.entries())}</td>
                <td>@template.ui.badge(text = Wording.state(crl.status()), tone = Wording.tone(crl.status()))
                    @if(crl.reason() != null)<span class="hint">${Wording.reason(crl.reason())}</span>@endif</td>
            </tr>
        @endfor
    `)
@endif
@if(!report.notes().isEmpty())
    <details class="card" open="${report.notes().size() <= 5}">
        <summary>${Text.count(report.notes().size(), "note")} on the file</summary>
        <ul class="anywhere">@for(String note : report.notes())<li><bdi>${note}</bdi></li>@endfor</ul>
    </details>
@endif
