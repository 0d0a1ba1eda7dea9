@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.keys.PeerList
@param PeerList screen
@param Frame frame
!{String path = "/console/keys/exchange";}
@template.ui.heading(frame = frame, title = "Exchange", lead = "An offline CSCA and its signers send each other signed, numbered files. Each is taken once, in order.")
@if(screen.peers().isEmpty())
    @template.ui.empty(title = "Not paired with any installation", text = "That is as it should be where one installation plays every role. Otherwise, the officers on both sides swap cards and compare fingerprints.")
@else
    @template.ui.table(label = "Paired installations", columns = List.of("Installation", "To send", "Files made", "#Files taken", ""), rows = @`
        @for(var peer : screen.peers())
            !{String files = path + "/peers/" + peer.name() + "/files";}
            <tr>
                <th scope="row">${peer.name()}<span class="hint">Plays ${Text.list(peer.roles())}</span></th>
                <td>
                    <div>${peer.waiting() == 0 ? "Nothing" : Text.count(peer.waiting(), "message")}</div>
                    @if(peer.waiting() > 0)
                        @template.ui.action(frame = frame, action = files, label = "Make file", about = "for " + peer.name(), style = "primary")
                    @endif
                </td>
                <td>
                    @if(peer.sent() == 0)None yet @else<a href="${files}/${peer.sent()}">Download file ${peer.sent()}</a>@endif
                    @if(peer.sent() > 1)
                        <details class="confirm">
                            <summary>Earlier files</summary>
                            @for(int number = peer.sent() - 1; number > 0; number--)<p><a href="${files}/${number}">File ${number}</a></p>@endfor
                        </details>
                    @endif
                </td>
                <td class="number">${peer.received()}</td>
                <td class="number">@template.ui.confirmed(frame = frame, action = path + "/peers/" + peer.name() + "/end", label = "Unpair", about = peer.name())</td>
            </tr>
        @endfor
    `)
    @if(frame.mayPost(path + "/files"))
        <section class="card">
            <h2>Take a file in</h2>
            @template.ui.form(frame = frame, action = path + "/files", files = true, content = @`
                @template.ui.upload(frame = frame, name = "file", label = "Exchange file")
                <button class="primary">Take it in</button>
            `)
        </section>
    @endif
@endif
<section class="card">
    <h2>This installation's card</h2>
    <p>Carry the card to the other side, and read this fingerprint to its officers by another way.</p>
    <p>@template.ui.fingerprint(hex = screen.fingerprint())</p>
    @template.ui.button(frame = frame, href = path + "/card", label = "Download the card")
</section>
@if(frame.mayPost(path + "/peers"))
    <details class="card" open="${frame.fields().refusedWith("name")}">
        <summary>Pair with another installation</summary>
        @template.ui.form(frame = frame, action = path + "/peers", files = true, content = @`
            @template.ui.field(frame = frame, name = "name", label = "Name", hint = "What you call it, in lower case.")
            @template.ui.field(frame = frame, name = "fingerprint", label = "Its fingerprint", hint = "As its officers read it to you.")
            @template.ui.upload(frame = frame, name = "card", label = "Its card")
            <button class="primary">Ask for approval</button>
        `)
    </details>
@endif
