@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.Lineage
@import org.chancery.service.console.pkd.Wording
@param Lineage lineage
@param Frame frame
<figure class="card chart timeline lineage">
    <figcaption>Link chains</figcaption>
    <ul class="legend">
        <li class="trusted">Trusted</li>
        <li class="untrusted">Not trusted</li>
        <li class="revoked">Distrusted or revoked</li>
        <li class="link">Link certificate</li>
        <li class="today">Today</li>
    </ul>
    <div class="lane axis" aria-hidden="true">
        <span></span>
        <svg width="100%" height="20">
            @for(int year : lineage.years())<text x="${lineage.place(year)}" y="13" dx="2">${year}</text>@endfor
        </svg>
    </div>
    @for(var chain : lineage.chains())
        <h2>${chain.lanes().size() == 1 ? "A key without links" : "A chain of " + chain.lanes().size() + " keys"}</h2>
        @for(var lane : chain.lanes())
            !{var key = lane.key(); String period = "Valid from " + Text.date(lane.validity().notBefore()) + " to " + Text.date(lane.validity().notAfter());}
            <div class="lane">
                <div>
                    <a href="${Wording.keyPath(key.face().fingerprint())}">Key ${lane.number()}: <bdi>${Wording.name(key)}</bdi></a>
                    <span class="hint">${key.face().certificate().key().description()}</span>
                    <span class="hint">${Text.label(Wording.state(key.status()))}, ${lane.origin()}</span>
                </div>
                <div class="drawing">
                    <svg class="${key.status().toString()}" role="img" aria-label="${period}" width="100%" height="100%">
                        <title>${period}</title>
                        @for(int year : lineage.years())
                            <line class="grid" x1="${lineage.place(year)}" x2="${lineage.place(year)}" y1="0" y2="100%"></line>
                        @endfor
                        <rect x="${lineage.place(lane.validity().notBefore())}" width="${lineage.width(lane.validity())}" y="50%" height="16" rx="3" transform="translate(0 -8)"></rect>
                        <line class="today" x1="${lineage.place(frame.now())}" x2="${lineage.place(frame.now())}" y1="0" y2="100%"></line>
                        @for(var link : lane.links())
                            !{String x = lineage.place(link.at());}
                            <line class="link" x1="${x}" x2="${x}" y1="${link.top(lane.number())}" y2="${link.bottom(lane.number())}"></line>
                            @if(link.from() == lane.number())<circle class="from" cx="${x}" cy="50%" r="3"></circle>@endif
                            @if(link.to() == lane.number())<circle class="to" cx="${x}" cy="50%" r="5"></circle>@endif
                        @endfor
                    </svg>
                </div>
            </div>
        @endfor
    @endfor
</figure>
