@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.CountryDetail
@import org.chancery.service.console.pkd.Wording
@param CountryDetail screen
@param Frame frame
@template.ui.heading(frame = frame, title = Wording.country(screen.code()), lead = "Its CSCA keys, and the link certificates by which one vouches for the next.", actions = @`
    @if(screen.certificates() > 0)
        <a class="button" href="/console/pkd/certificates?country=${Wording.segment(screen.code())}">See ${Text.count(screen.certificates(), "certificate")}</a>
    @endif
`)
@if(screen.postQuantumFrom().isPresent())
    <p class="note info">From ${Text.date(screen.postQuantumFrom().get())} on, its documents are accepted only with post-quantum signatures.</p>
@endif
@if(screen.lineage().chains().isEmpty())
    @template.ui.empty(title = "None of its CSCA keys is here", text = "Its documents cannot be verified until one is imported and trusted.")
@else
    @template.pkd.lineage(lineage = screen.lineage(), frame = frame)
@endif
@if(!screen.crls().isEmpty())
    <h2>CRLs</h2>
    @template.ui.table(label = "CRLs", columns = List.of("CSCA", "Newest CRL", "#Revoked", "State"), rows = @`
        @for(var csca : screen.crls())@template.pkd.freshness(csca = csca, frame = frame)@endfor
    `)
@endif
