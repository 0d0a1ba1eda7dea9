@import java.time.Duration
@import java.util.List
@import org.chancery.service.console.Addresses
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.Tone
@import org.chancery.service.console.publishing.Choices
@import org.chancery.service.console.publishing.DirectoryList
@import org.chancery.service.pkd.Reach
@param DirectoryList screen
@param Frame frame
!{String path = "/console/pkd/publishing/directories";}
@template.ui.heading(frame = frame, title = "LDAP and LDIF", lead = "The PKD keeps directories up to date by itself, in ICAO's layout. The same entries can be taken as a file.", actions = @`
    @template.ui.button(frame = frame, href = path + "/settings", label = "Add a directory", style = "primary")
`)
@if(screen.directories().isEmpty())
    @template.ui.empty(title = "No directory is kept", text = "An administrator can add the LDAP servers from which border systems read.")
@else
    @template.ui.table(label = "Directories", columns = List.of("Directory", "Holds", "State", ""), rows = @`
        @for(var directory : screen.directories())
            !{String own = path + "/" + directory.name();}
            <tr>
                <th scope="row" class="anywhere">
                    @template.ui.link(frame = frame, href = path + "/settings?name=" + Addresses.escaped(directory.name()), label = directory.name())
                    <span class="hint">${directory.url()}</span><span class="hint">${directory.base()}</span>
                </th>
                <td>${Text.label(directory.edition())}<span class="hint">${directory.reach() == Reach.OWN ? "This state's own" : "All that is trusted"}</span></td>
                <td>
                    @template.ui.badge(text = directory.behind() ? "behind" : "up to date", tone = !directory.behind() ? Tone.GOOD : directory.error() == null ? Tone.WARNING : Tone.BAD)
                    @if(directory.waiting() > 0)
                        <span class="hint">${Text.count(directory.waiting(), "change")} waiting@if(directory.waitingSince() != null), the oldest for ${Text.span(Duration.between(directory.waitingSince(), frame.now()).abs())}@endif</span>
                    @endif
                    @if(directory.refused() > 0)<span class="hint">Foreign entries that it refused: ${Text.number(directory.refused())}</span>@endif
                    @if(directory.error() != null)<span class="hint anywhere">${Text.sentence(directory.error())}</span>@endif
                    @if(directory.retryAt() != null)<span class="hint">Next try: ${Text.time(directory.retryAt())}</span>@endif
                    <span class="hint">${directory.deliveredAt() == null ? "Nothing has reached it yet" : "Last reached " + Text.relative(directory.deliveredAt(), frame.now())}</span>
                </td>
                <td class="number"><div class="actions">
                    @template.ui.action(frame = frame, action = own + "/resend", label = "Send all anew", about = "to " + directory.name())
                    @template.ui.confirmed(frame = frame, action = own + "/removal", label = "Remove", about = directory.name())
                </div></td>
            </tr>
        @endfor
    `)
@endif
<section class="card">
    <h2>Export as LDIF</h2>
    <form class="row roomy" method="get" action="${path}/ldif">
        @template.ui.select(frame = frame, name = "edition", label = "Edition", options = Choices.EDITIONS)
        @template.ui.select(frame = frame, name = "reach", label = "Whose objects", options = Choices.REACHES)
        <button>Download the LDIF</button>
    </form>
</section>
@if(frame.mayOpen(path + "/upload-package"))
    <section class="card">
        <h2>For the ICAO PKD</h2>
        <p>This state's conformant certificates, CRL and lists in one archive, for upload.</p>
        <a class="button" href="${path}/upload-package">Download the package</a>
    </section>
@endif
