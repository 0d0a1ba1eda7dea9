@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.pkd.ListIndex
@param ListIndex screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Lists", lead = "The master lists and deviation lists that the PKD holds. A list counts while the CSCA behind its signer is trusted.")
@template.ui.paged(frame = frame, page = screen.lists(), label = "Lists", columns = List.of("List", "Signed", "#Certificates", "State"), rows = @`
    @for(var list : screen.lists().items())@template.pkd.listRow(list = list)@endfor
`, empty = @`@template.ui.empty(title = "The PKD holds no list", text = "Import another state's master list, to review and trust many CSCAs at once.")`)
