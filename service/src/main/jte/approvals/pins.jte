@import java.util.List
@import org.chancery.service.console.Frame
@param Frame frame
@param List<String> vaults
@for(String vault : vaults)
    @template.ui.field(frame = frame, name = "pins." + vault, label = "PIN of the vault " + vault, type = "password", hint = "It is used once and not stored. Wrong tries count against the HSM's own limit.")
@endfor
