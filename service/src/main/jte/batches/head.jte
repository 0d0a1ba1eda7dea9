@import org.chancery.service.batch.Batch
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.batches.Naming
@param Frame frame
@param Batch batch
@param String at
<%-- What the pages of one batch share. "at" is the end of this page's address. --%>
!{String path = Naming.batch(batch.id());}
@template.ui.heading(frame = frame, title = "Batch " + Naming.brief(batch.id()), lead = Text.count(batch.documents(), "document") + " for " + batch.facility().name() + ", received " + Text.time(batch.receivedAt()) + ".")
<nav class="tabs" aria-label="This batch">
    <ul>
        <li><a href="${path}" aria-current="${at.isEmpty() ? "true" : null}">Progress</a></li>
        <li><a href="${path}/documents" aria-current="${at.equals("documents") ? "true" : null}">Documents</a></li>
        @if(batch.hasFiles())
            <li><a href="${path}/chips" aria-current="${at.equals("chips") ? "true" : null}">Encoders and spoils</a></li>
        @endif
        <li><a href="${path}/remakes" aria-current="${at.equals("remakes") ? "true" : null}">Remakes</a></li>
        <li><a href="${path}/report" aria-current="${at.equals("report") ? "true" : null}">Reconciliation</a></li>
    </ul>
</nav>
