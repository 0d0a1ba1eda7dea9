@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.ImportDetail
@import org.chancery.service.console.pkd.Wording
@param ImportDetail screen
@param Frame frame
!{var report = screen.report(); var masterLists = screen.lists().stream().filter(Wording::isMasterList).toList();}
@template.ui.heading(frame = frame, title = report.name(), lead = "Imported by " + report.actor() + " on " + Text.time(report.importedAt()) + ".", actions = @`
    @if(masterLists.size() == 1)<a class="button primary" href="${Wording.listPath(masterLists.getFirst().fingerprint())}">Review the list</a>@endif
`)
@template.pkd.report(report = report, lists = screen.lists(), stored = true)
