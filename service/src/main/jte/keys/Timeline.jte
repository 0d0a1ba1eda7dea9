@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.Text
@import org.chancery.service.console.keys.Labels
@import org.chancery.service.console.keys.Timeline
@param Timeline screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Keys", lead = "A key signs only for a while. Its certificate stays valid until its last document has expired.", actions = @`
    @if(!screen.generations().isEmpty())
        @template.ui.button(frame = frame, href = "/console/keys/rollover", label = "Start a rollover", style = "primary")
    @endif
    @template.ui.button(frame = frame, href = "/console/keys/decoder", label = "Decode a certificate")
`)
@if(screen.groups().isEmpty())
    @template.ui.empty(title = screen.playsCsca() ? "The CSCA has no key yet" : "No certificate is held here yet",
        text = screen.playsCsca() ? "Make its first key, or adopt a CSCA whose key is in one of your HSMs." : "This installation is not the CSCA. Its Document Signers appear here once they are certified.", action = @`
        @template.ui.button(frame = frame, href = "/console/keys/rollover", label = "Make the first key", style = "primary")
        @template.ui.button(frame = frame, href = "/console/keys/adoption", label = "Adopt a CSCA")
    `)
@else
    <figure class="card chart timeline">
        <figcaption>Timeline</figcaption>
        <ul class="legend">
            <li class="series-5">The key may sign</li>
            <li class="series-5 valid">Its certificate is valid</li>
            <li class="today">Today</li>
        </ul>
        <div class="lane axis" aria-hidden="true">
            <span></span>
            <svg width="100%" height="20">
                @for(int year : screen.years())<text x="${screen.place(year)}" y="13" dx="2">${year}</text>@endfor
            </svg>
        </div>
        @for(var group : screen.groups())
            <h2>${group.title()}</h2>
            @for(var bar : group.bars())
                <div class="lane">
                    <div>
                        <a href="${bar.address()}">${bar.title()}</a>
                        <span class="hint">${bar.hint()}@if(bar.revoked()) · <span class="fault">revoked</span>@endif</span>
                    </div>
                    <svg class="series-${bar.series()} ${bar.revoked() ? "revoked" : ""}" role="img" aria-label="${bar.description()}" width="100%" height="52">
                        <title>${bar.description()}</title>
                        @for(int year : screen.years())
                            <line class="grid" x1="${screen.place(year)}" x2="${screen.place(year)}" y1="0" y2="100%"></line>
                        @endfor
                        <rect class="valid" x="${screen.place(bar.certificate().validity().notBefore())}" width="${screen.width(bar.certificate().validity())}" y="17" height="18" rx="3"></rect>
                        <rect x="${screen.place(bar.usage().notBefore())}" width="${screen.width(bar.usage())}" y="17" height="18" rx="3"></rect>
                        <line class="today" x1="${screen.place(screen.now())}" x2="${screen.place(screen.now())}" y1="0" y2="100%"></line>
                    </svg>
                </div>
            @endfor
        @endfor
    </figure>
@endif
@if(!screen.generations().isEmpty())
    <h2>CSCA generations</h2>
    @template.ui.table(label = "CSCA generations", columns = List.of("Key", "Algorithm", "Signs until", "Valid until", "State"), rows = @`
        @for(var key : screen.generations())
            !{var root = key.root().certificate();}
            <tr>
                <th scope="row"><a href="${Labels.path(key)}">${Labels.name(key)}</a><span class="hint">${Labels.name(root)}</span></th>
                <td>${Labels.algorithm(key)}@if(key.key() != null)<span class="hint">${Text.label(Option.standing(key.key().algorithm().standing()))}</span>@endif</td>
                <td class="nowrap">${Text.date(root.keyUsagePeriod().orElse(root.validity()).notAfter())}</td>
                <td class="nowrap">${Text.date(root.validity().notAfter())}</td>
                <td>@template.ui.badge(text = Labels.state(key), tone = Labels.tone(key))</td>
            </tr>
        @endfor
    `)
@endif
