@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.approvals.Acts
@import org.chancery.service.console.approvals.CeremonyList
@param CeremonyList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Approvals", lead = "What no person may do alone. One officer asks, and others approve.")
@if(frame.onFirstPage())
    <h2>Waiting</h2>
    @template.ui.live(frame = frame, id = "waiting", seconds = 15, content = @`
        @if(screen.open().isEmpty())
            @template.ui.empty(title = "Nothing waits for approval", text = "When an officer asks for a rollover, a certificate or a revocation, it appears here.")
        @else
            <ul class="tasks">
                @for(var ceremony : screen.open())
                    <li>
                        <div>
                            <a href="${Acts.path(ceremony)}">${Acts.title(ceremony)}</a>
                            <p class="clamped">${Text.prose(ceremony.summary())}</p>
                            <p class="hint">Asked by ${ceremony.requestedBy()} ${Text.relative(ceremony.requestedAt(), frame.now())} · ${ceremony.approvedBy().size()} of ${Text.count(ceremony.approvalsNeeded(), "approval")} · expires ${Text.relative(ceremony.expiresAt(), frame.now())}</p>
                        </div>
                        @template.ui.badge(text = Acts.state(ceremony), tone = Acts.tone(ceremony))
                    </li>
                @endfor
            </ul>
        @endif
    `)
@endif
<h2>All ceremonies</h2>
@template.ui.paged(frame = frame, page = screen.all(), label = "Ceremonies", columns = List.of("Ceremony", "Asked", "By", "Approved by", "State"), rows = @`
    @for(var ceremony : screen.all().items())
        <tr>
            <th scope="row"><a href="${Acts.path(ceremony)}">${Acts.title(ceremony)}</a></th>
            <td>${Text.time(ceremony.requestedAt())}</td>
            <td class="nowrap">${ceremony.requestedBy()}</td>
            <td>${ceremony.approvedBy().isEmpty() ? "–" : Text.list(ceremony.approvedBy())}</td>
            <td>@template.ui.badge(text = Acts.state(ceremony), tone = Acts.tone(ceremony))</td>
        </tr>
    @endfor
`, empty = @`@template.ui.empty(title = "No more ceremonies", text = "The first page has the newest.")`)
