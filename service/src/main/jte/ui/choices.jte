@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@param Frame frame
@param String name
@param String label
@param List<Option> options
@param String hint = ""
@param List<String> chosen = List.of()
@param boolean several = false
<%-- Radio buttons, or boxes if several may be chosen. --%>
!{String fault = frame.fields().draw(name, label);}
<fieldset class="field" id="${name}" tabindex="-1" aria-describedby="${name}-help">
    <legend>${label}</legend>
    @template.ui.help(name = name, hint = hint, fault = fault)
    @for(var option : options)
        <label class="choice">
            <input type="${several ? "checkbox" : "radio"}" name="${name}" value="${option.value()}"
                   checked="${frame.fields().chosen(name, option.value(), chosen.contains(option.value()))}">
            <span>${option.label()}@if(!option.hint().isEmpty()) <span class="hint">${option.hint()}</span>@endif</span>
        </label>
    @endfor
</fieldset>
