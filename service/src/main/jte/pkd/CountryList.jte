@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.Tone
@import org.chancery.service.console.pkd.CountryList
@import org.chancery.service.console.pkd.Wording
@param CountryList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Countries", lead = "Whose certificates the PKD holds, and how far it trusts them.", actions = @`
    @if(screen.all() > 0 && frame.mayPost("/console/pkd/imports"))<a class="button primary" href="/console/pkd/imports">Import a file</a>@endif
`)
@if(screen.all() == 0)
    @template.ui.empty(title = "The PKD holds no certificates yet", text = "Import a master list, an ICAO PKD download, or a certificate that another state has sent.", action = @`
        @if(frame.mayPost("/console/pkd/imports"))<a class="button primary" href="/console/pkd/imports">Import a file</a>@endif
    `)
@else
    <dl class="tiles">
        <div><dt>Countries</dt><dd>${Text.number(screen.all())}</dd></div>
        <div><dt>Trusted CSCA keys</dt><dd>${Text.number(screen.trustedKeys())}</dd></div>
        <div><dt>Keys without trust</dt><dd>${Text.number(screen.otherKeys())}</dd></div>
        <div><dt>Certificates</dt><dd>${Text.number(screen.certificates())}</dd></div>
    </dl>
    <form class="row" method="get" action="/console/pkd" role="search" aria-label="Countries">
        @template.ui.field(frame = frame, name = "name", label = "Name or code", type = "search", required = false)
        <button>Search</button>
    </form>
    @template.ui.paged(frame = frame, page = screen.countries(), label = "Countries", columns = List.of("Country", "CSCA keys", "CRL", "#Certificates"), rows = @`
        @for(var country : screen.countries().items())
            <tr>
                <th scope="row"><a href="${Wording.countryPath(country.code())}">${Wording.country(country.code())}</a> <span class="quiet small">${country.code()}</span></th>
                <td>
                    @if(country.keys().isEmpty())
                        <span class="quiet">None here</span>
                    @else
                        @template.ui.badge(text = country.trusted() + " of " + country.keys().size() + " trusted", tone = country.trusted() == 0 ? Tone.NEUTRAL : country.trusted() < country.keys().size() ? Tone.INFO : Tone.GOOD)
                    @endif
                    @if(country.postQuantum())@template.ui.badge(text = "post-quantum", tone = Tone.INFO)@endif
                </td>
                <td>@if(country.crl().isPresent())@template.ui.badge(text = country.crl().get(), tone = Wording.tone(country.crl().get()))@endif</td>
                <td class="number">${Text.number(country.certificates())}</td>
            </tr>
        @endfor
    `, empty = @`@template.ui.empty(title = "No country matches", text = "Try its English name, or its two letters.")`)
@endif
