@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.batches.DocumentDetail
@import org.chancery.service.console.batches.Naming
@import org.chancery.service.encoding.Fate
@param DocumentDetail screen
@param Frame frame
!{var document = screen.document(); String path = Naming.document(document.id());}
@template.ui.heading(frame = frame, title = "Document " + Naming.number(document.documentNumber(), document.id()), lead = Naming.meaning(document.fate()),
    status = @`@template.ui.badge(text = Naming.words(document.fate()), tone = Naming.tone(document.fate()))`,
    actions = @`@template.ui.button(frame = frame, href = path + "/holder", label = "Show the data page")`)
<div class="card">
    <dl class="facts">
        <dt>Code</dt><dd>${document.documentCode()}</dd>
        <dt>Expires</dt><dd>${document.dateOfExpiry() == null ? "Not given" : Text.date(document.dateOfExpiry())}</dd>
        <dt>Facility</dt><dd>${document.facility()}</dd>
        <dt>Batch</dt><dd>@if(document.batch() == null)None: it was signed on its own@else<a href="${Naming.batch(document.batch())}">${Naming.brief(document.batch())}</a>@endif</dd>
        <dt>Mode</dt><dd>${Text.label(document.mode())}</dd>
        @if(document.replaces() != null)<dt>Replaces</dt><dd><a href="${Naming.document(document.replaces())}">The earlier document</a></dd>@endif
        @if(document.replacedBy() != null)<dt>Replaced by</dt><dd><a href="${Naming.document(document.replacedBy())}">Its replacement</a></dd>@endif
        @if(document.signedAt() != null)
            <dt>Signed</dt><dd>${Text.time(document.signedAt())}</dd>
            @for(var signer : document.signers())
                <dt>Document Signer</dt>
                <dd>@template.ui.link(frame = frame, href = "/console/keys/signers/" + signer.id(), label = signer.algorithm()) <span class="quiet">now ${signer.state().toString()}</span></dd>
            @endfor
            <dt>SHA-256 of EF.SOD</dt><dd>@template.ui.fingerprint(hex = document.sodSha256())</dd>
        @endif
    </dl>
</div>
@if(!screen.chips().isEmpty())
    <h2>Chips</h2>
    @template.ui.table(label = "Chips", columns = List.of("Begun", "Encoder", "State", ""), rows = @`
        @template.batches.chipRows(frame = frame, chips = screen.chips(), linked = false)
    `)
@endif
@if(frame.mayPost(path + "/remake"))
    @if(screen.hasNoChip())
        !{boolean waiting = document.fate() == Fate.WAITING;}
        <details class="card" open="${document.fate() == Fate.DESTROYED || frame.fields().refusedWith("newNumber")}">
            <summary>${waiting ? "Give it a new number" : "Remake it"}</summary>
            @template.ui.form(frame = frame, action = path + "/remake", content = @`
                @template.ui.field(frame = frame, name = "newNumber", label = "New number", required = waiting, hint = "For a pre-numbered booklet. The document is then signed anew, and its old number is void.")
                @template.ui.field(frame = frame, name = "newCan", label = "New CAN", type = "number", required = false, hint = "Six digits, if the new booklet has its own printed in it.")
                @template.ui.field(frame = frame, name = "reason", label = "Reason", required = false, hint = "It stays on record, so do not name the holder.")
                <button class="primary">Remake</button>
            `)
        </details>
        <details class="card" open="${frame.fields().refused() && frame.path().endsWith("/voiding")}">
            <summary>Void it</summary>
            @template.ui.form(frame = frame, action = path + "/voiding", content = @`
                @template.ui.checkbox(frame = frame, name = "confirmed", label = "I understand that this is for good", hint = "The holder's data is purged, and the number is never issued again.")
                <button class="danger">Void the document</button>
            `)
        </details>
    @elseif(screen.finishedChip().isPresent())
        <details class="card" open="${frame.fields().refusedWith("reason")}">
            <summary>The booklet is faulty</summary>
            <p>Its chip then counts as spoiled. The holder's data is already purged, so the holder must come in a new batch.</p>
            @template.ui.form(frame = frame, action = path + "/chips/" + screen.finishedChip().get().id() + "/rejection", content = @`
                @template.ui.field(frame = frame, name = "reason", label = "Reason", hint = "It stays on record, so do not name the holder.")
                <button class="danger">Reject the booklet</button>
            `)
        </details>
    @elseif(document.fate() == Fate.SIGNED)
        <p class="hint">The system that writes its chip asks for a remake, since it has the new hashes and needs the new EF.SOD.</p>
    @endif
@endif
