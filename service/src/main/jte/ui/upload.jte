@import org.chancery.service.console.Frame
@param Frame frame
@param String name
@param String label
@param String hint = ""
@param boolean several = false
@param boolean required = true
<%-- Files can be dropped on it. It comes after every other field of its form. --%>
!{String fault = frame.fields().draw(name, label);}
<div class="field upload">
    <label for="${name}">${label}@if(!required) <span class="optional">(optional)</span>@endif</label>
    @template.ui.help(name = name, hint = hint, fault = fault)
    <input id="${name}" name="${name}" type="file" multiple="${several}" required="${required}"
           aria-describedby="${name}-help" aria-invalid="${fault == null ? null : "true"}">
</div>
