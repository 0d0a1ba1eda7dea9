@import org.chancery.service.console.Frame
@param Frame frame
<form class="row finder" method="get" action="/console/batches/documents" role="search" aria-label="Documents">
    @template.ui.field(frame = frame, name = "number", label = "Document number", required = false, filter = true)
    <button>Find</button>
</form>
