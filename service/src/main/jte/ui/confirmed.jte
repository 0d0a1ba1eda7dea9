@import java.util.Locale
@import org.chancery.service.console.Frame
@param Frame frame
@param String action
@param String label
@param String about
<%-- An action in a table's row that cannot be undone, and so takes two steps. --%>
@if(frame.mayPost(action))
    <details class="confirm">
        <summary>${label}<span class="unseen"> ${about}</span></summary>
        @template.ui.action(frame = frame, action = action, label = "Yes, " + label.toLowerCase(Locale.ROOT), about = about, style = "danger")
    </details>
@endif
