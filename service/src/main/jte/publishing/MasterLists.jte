@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.Tone
@import org.chancery.service.console.publishing.Choices
@import org.chancery.service.console.publishing.MasterLists
@param MasterLists screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Master lists", lead = "The CSCA certificates that this state vouches for, in two editions.")
@if(!screen.hasSigner())
    <p class="note warning">No master list signer may sign now. <a href="/console/pkd/publishing/signers">Make one</a>, and have the CSCA certify it.</p>
@endif
<div class="columns">
    @for(var current : screen.editions())
        !{var published = current.published().orElse(null);}
        <section class="card">
            <h2>${Text.label(current.edition())} edition
                @if(published == null)
                    @template.ui.badge(text = "not published")
                @else
                    @template.ui.badge(text = published.outdated().isPresent() ? "behind" : "up to date", tone = published.outdated().isPresent() ? Tone.WARNING : Tone.GOOD)
                @endif
            </h2>
            <p class="quiet">${Choices.purpose(current.edition())}</p>
            @if(published != null)
                <p>${Text.count(published.list().entries(), "certificate")}, signed on ${Text.time(published.list().signedAt())}. Its policy: ${published.policy().describe()}.</p>
                @if(published.outdated().isPresent())<p class="note warning">${Text.prose(published.outdated().get().message())}</p>@endif
            @endif
            @if(screen.hasSigner())
                @template.ui.button(frame = frame, href = "/console/pkd/publishing/master-lists/" + current.edition(), label = "Sign the " + current.edition() + " list",
                    style = published == null || published.outdated().isPresent() ? "primary" : "")
            @endif
        </section>
    @endfor
</div>
<h2>Stable addresses</h2>
<p class="quiet">They need no sign-in, never change, and always give the newest.</p>
@template.ui.table(label = "Stable addresses", columns = List.of("What", "Address on this service"), rows = @`
    @for(var url : screen.urls())
        <tr><th scope="row">${url.what()}</th><td class="anywhere"><a href="${url.path()}"><code>${url.path()}</code></a></td></tr>
    @endfor
`)
@template.publishing.history(frame = frame, lists = screen.history(), entries = "Certificates", none = "No master list has been signed")
