@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@param Frame frame
@param String name
@param String label
@param List<Option> options
@param String hint = ""
@param String value = ""
@param String none = null
<%-- "none" is the label of a first, empty choice. --%>
!{String fault = frame.fields().draw(name, label);}
<div class="field">
    <label for="${name}">${label}</label>
    @template.ui.help(name = name, hint = hint, fault = fault)
    <select id="${name}" name="${name}" aria-describedby="${name}-help" aria-invalid="${fault == null ? null : "true"}">
        @if(none != null)<option value="">${none}</option>@endif
        @for(var option : options)
            <option value="${option.value()}" selected="${option.value().equals(frame.fields().value(name, value))}">${option.label()}</option>
        @endfor
    </select>
</div>
