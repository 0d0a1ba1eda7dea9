@import gg.jte.Content
@import org.chancery.service.console.Frame
@param Frame frame
@param String title
@param String lead = ""
@param Content status = null
@param Content actions = null
<%-- Every page starts with one. --%>
<div class="heading">
    <div>
        <div class="title"><h1>${frame.entitle(title)}</h1>${status}</div>
        @if(!lead.isEmpty())<p class="lead">${lead}</p>@endif
    </div>
    @if(actions != null)<div class="actions">${actions}</div>@endif
</div>
