@import org.chancery.service.console.Frame
@param Frame frame
@param String hint
@param boolean required = true
<%-- A one-time code, which is of no use a second time and so is never sent back. --%>
!{String fault = frame.fields().draw("code", "Code");}
<div class="field code">
    <label for="code">Code</label>
    @template.ui.help(name = "code", hint = hint, fault = fault)
    <input id="code" name="code" type="text" inputmode="numeric" autocomplete="one-time-code" maxlength="20"
           required="${required}" aria-describedby="code-help" aria-invalid="${fault == null ? null : "true"}">
</div>
