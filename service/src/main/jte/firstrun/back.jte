@import org.chancery.service.console.firstrun.Progress
@param Progress progress
<button formaction="/console/first-run/back" name="to" value="${progress.previous().name()}">Back</button>
