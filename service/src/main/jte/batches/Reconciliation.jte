@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.batches.Naming
@import org.chancery.service.console.batches.Reconciliation
@param Reconciliation screen
@param Frame frame
!{var batch = screen.batch(); String path = Naming.batch(batch.id());}
@template.batches.head(frame = frame, batch = batch, at = "report")
@if(screen.accountedFor() != batch.documents())
    <p class="note bad"><strong>The accounts do not balance</strong> The batch has ${Text.count(batch.documents(), "document")}, and the fates add up to ${Text.number(screen.accountedFor())}.</p>
@elseif(screen.disputed())
    <p class="note bad"><strong>A document may exist twice</strong> A chip was reported as finished after it was recorded as destroyed. <a href="/console/batches/spoils">Find it</a>.</p>
@elseif(screen.open() > 0)
    <p class="note info"><strong>The batch has not ended</strong> Still open: ${Text.count(screen.open(), "document")}. A report shows each as it stands now.</p>
@else
    <p class="note good"><strong>Every document is accounted for</strong> The batch has ended.</p>
@endif
@template.ui.table(label = "Documents by their fates", columns = List.of("Fate", "Meaning", "#Documents"), rows = @`
    @for(var fate : screen.present())
        <tr>
            <th scope="row">@template.ui.badge(text = Naming.words(fate.getKey()), tone = Naming.tone(fate.getKey()))</th>
            <td>${Naming.meaning(fate.getKey())}</td>
            <td class="number">${Text.number(fate.getValue())}</td>
        </tr>
    @endfor
    <tr>
        <th scope="row">In all</th>
        <td>Without the remade ones@if(batch.skipped() > 0) or the ${Text.count(batch.skipped(), "bad row")} left out on arrival@endif.</td>
        <td class="number"><strong>${Text.number(screen.accountedFor())}</strong></td>
    </tr>
`)
<section class="card">
    <h2>The signed report</h2>
    <p>It has a line for each document, and names no holder. Its reader checks it with <code>chancery report verify</code> and this fingerprint, which should reach them by another way.</p>
    <p>@template.ui.fingerprint(hex = screen.fingerprint())</p>
    <div class="actions">
        <a class="button primary" href="${path}/report/signed">Download the signed report</a>
        <a class="button" href="${path}/documents.csv">Export as CSV, unsigned</a>
    </div>
</section>
