@import org.chancery.service.console.Frame
@param Frame frame
@param String name
@param String label
@param String hint = ""
@param String value = ""
@param String type = "text"
@param boolean required = true
@param String autocomplete = "off"
@param boolean filter = false
<%-- The types are text, search, number, date, password and lines. A password is never sent back. --%>
!{String fault = frame.fields().draw(name, label);}
<div class="field ${type}">
    <label for="${name}">${label}@if(!required && !filter && !type.equals("search")) <span class="optional">(optional)</span>@endif</label>
    @template.ui.help(name = name, hint = hint, fault = fault)
    @if(type.equals("lines"))
        <textarea id="${name}" name="${name}" rows="3" required="${required}" spellcheck="false" aria-describedby="${name}-help"
                  aria-invalid="${fault == null ? null : "true"}">${frame.fields().value(name, value)}</textarea>
    @else
        <input id="${name}" name="${name}" type="${type.equals("number") ? "text" : type}"
               inputmode="${type.equals("number") ? "numeric" : null}"
               value="${type.equals("password") ? null : frame.fields().value(name, value)}"
               required="${required}" autocomplete="${autocomplete}" autocapitalize="off" spellcheck="false"
               aria-describedby="${name}-help" aria-invalid="${fault == null ? null : "true"}">
    @endif
</div>
