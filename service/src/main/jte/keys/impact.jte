@import org.chancery.service.batch.Impacts
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@param Frame frame
@param Impacts.Impact impact
!{long batches = impact.batches().stream().filter(share -> share.batch() != null).count();}
<div class="note ${impact.unexpired() > 0 ? "bad" : "info"}">
    @if(impact.documents() == 0)
        <strong>No document that was signed here is affected</strong>
    @else
        <strong>${Text.count(impact.unexpired(), "unexpired document")} will fail at the border</strong>
        ${Text.count(impact.signers().size(), "Document Signer")} signed ${Text.count(impact.documents(), "document")} here${batches == 0 ? "" : batches == 1 ? ", with 1 batch among them" : ", with " + Text.number(batches) + " batches among them"}.
    @endif
    Other installations' documents are not counted.
</div>
