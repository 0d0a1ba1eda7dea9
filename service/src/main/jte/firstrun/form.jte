@import gg.jte.Content
@import org.chancery.service.console.Frame
@import org.chancery.service.console.firstrun.Progress
@param Frame frame
@param Progress progress
@param String action
@param Content content
@template.ui.form(frame = frame, action = action, content = @`
    <input type="hidden" name="draft" value="${progress.sealed()}">
    ${content}
`)
