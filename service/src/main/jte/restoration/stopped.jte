@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.restoration.Guide
@param Guide screen
@param Frame frame
!{var situation = screen.situation(); String end = "/console/keys/restoration/end";}
<p class="note bad">The database was put back to an earlier state. Since ${Text.time(situation.noticedAt())}, nothing is signed.</p>
<section class="card">
    <h2>1. See what it has forgotten</h2>
    @if(situation.forgotten().isEmpty())
        <p>No mark at hand lists anything. If a high-water folder or a replica is still away, bring it back first.</p>
    @else
        <ul>
            @for(var loss : situation.forgotten())<li>${loss.text()}</li>@endfor
        </ul>
    @endif
    <p class="hint">Documents and chips are not listed. Batches of holders are paused, since their chips may have been written.</p>
    @if(screen.paired())
        <p>Have each peer export again the files that are missing here, and <a href="/console/keys/exchange">take them in</a>.</p>
    @endif
</section>
<section class="card">
    <h2>2. Fetch each line's last published CRL</h2>
    @if(situation.lines().isEmpty())
        <p>This installation works under no CSCA yet, so it needs none.</p>
    @else
        <p>Take it from where other states get it, never from the backup.</p>
        @template.ui.table(label = "The CRLs to bring", columns = List.of("Line", "The database has", "Bring"), rows = @`
            @for(var last : situation.lines())
                <tr>
                    <th scope="row">${Text.label(last.line())}</th>
                    <td>${last.held() == null ? "None" : "Number " + last.held()}</td>
                    <td>${last.least().map(number -> "Number " + number + (last.marked() == null ? " or later" : "")).orElse("Its last, if it has one")}</td>
                </tr>
            @endfor
        `)
    @endif
</section>
<section class="card">
    <h2>3. Ask another officer to approve</h2>
    <p>The ceremony takes the CRLs in, withdraws the standing approvals, and retires ${Text.count(situation.signers().size(), "Document Signer")}. What they signed stays valid.</p>
    @if(frame.mayPost(end))
        @template.ui.form(frame = frame, action = end, files = true, content = @`
            @template.ui.checkbox(frame = frame, name = "acceptLoss", label = "The last CRL, the CSCA's active key or the high-water mark cannot be had back", hint = "The approver is told what that costs.")
            @template.ui.upload(frame = frame, name = "crls", label = "Last published CRLs", several = true, required = false)
            @if(screen.csca())
                @template.ui.upload(frame = frame, name = "certificates", label = "Forgotten certificates", hint = "Only one that is in the register can be revoked later.", several = true, required = false)
            @endif
            <button class="primary">Ask for approval</button>
        `)
    @endif
</section>
<section class="card">
    <h2>4. Afterwards</h2>
    <ul>
        <li>If a line's last CRL or active key was lost, have the CSCA issue a CRL at once. Until then the line publishes none.</li>
        <li>Certify new Document Signers, and give each rotation a new standing approval.</li>
        <li>Compare each paused batch with the print line's records before you resume it.</li>
        <li>Check the people, tokens and peers, and repeat the forgotten ceremonies that are still wanted.</li>
        <li>Make a new backup.</li>
    </ul>
</section>
