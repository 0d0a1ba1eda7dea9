@import org.chancery.service.console.Frame
@param Frame frame
@param String name
@param String label
@param String hint = ""
@param boolean checked = false
!{String fault = frame.fields().draw(name, label);}
<div class="field">
    @template.ui.help(name = name, hint = "", fault = fault)
    <label class="choice">
        <input type="checkbox" id="${name}" name="${name}" value="yes" checked="${frame.fields().chosen(name, "yes", checked)}"
               aria-describedby="${name}-help">
        <span>${label}@if(!hint.isEmpty()) <span class="hint">${hint}</span>@endif</span>
    </label>
</div>
