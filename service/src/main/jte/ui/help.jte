@param String name
@param String hint
@param String fault
<%-- What a field's aria-describedby names. --%>
<div id="${name}-help">
    @if(!hint.isEmpty())<p class="hint">${hint}</p>@endif
    @if(fault != null)<p class="fault">${fault}</p>@endif
</div>
