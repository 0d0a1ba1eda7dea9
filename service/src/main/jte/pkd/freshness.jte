@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.Wording
@import org.chancery.service.installation.Line
@import org.chancery.service.store.Freshness
@param Freshness.OfCsca csca
@param Frame frame
<%-- A row under the columns CSCA, Newest CRL, Revoked and State. --%>
!{var crl = csca.crl(); String file = crl == null ? "" : "/console/pkd/crls/" + crl.fingerprint() + "/file";}
<tr>
    <th scope="row" class="anywhere">
        @template.ui.link(frame = frame, href = Wording.keyPath(csca.fingerprint()), label = Wording.country(csca.country()) + (csca.line() == Line.POST_QUANTUM ? ", post-quantum" : ""))
        <span class="hint"><bdi>${csca.subject()}</bdi></span>
        @if(!csca.own() && csca.sources().isEmpty())
            @for(String point : csca.distributionPoints())<span class="hint">Names <bdi>${point}</bdi></span>@endfor
        @endif
    </th>
    <td class="nowrap">
        @if(crl == null)
            <span class="quiet">None here</span>
        @else
            @template.ui.link(frame = frame, href = file, label = "Issued " + Text.date(crl.thisUpdate()))
            @if(crl.nextUpdate() != null)<span class="hint">Next due ${Text.date(crl.nextUpdate())}</span>@endif
            @if(!csca.sources().isEmpty())<span class="hint">Fetched by itself</span>@endif
        @endif
    </td>
    <td class="number">${crl == null ? "" : Text.number(crl.entries())}</td>
    <td>@template.ui.badge(text = csca.state(), tone = Wording.tone(csca.state()))</td>
</tr>
