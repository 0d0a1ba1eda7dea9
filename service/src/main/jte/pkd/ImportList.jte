@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.pkd.ImportList
@param ImportList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Imports", lead = "Importing is not trusting: a new CSCA key counts only once officers have decided so, or a trusted key links it.")
@if(frame.mayPost("/console/pkd/imports"))
    <section class="card">
        @template.ui.form(frame = frame, action = "/console/pkd/imports", files = true, content = @`
            @template.ui.upload(frame = frame, name = "file", label = "File", hint = "A master list, a deviation list, an ICAO PKD download in LDIF, a certificate or a CRL. You see what it changes before it is imported.")
            <button class="primary">Show what it changes</button>
        `)
    </section>
@endif
<h2>History</h2>
@template.ui.paged(frame = frame, page = screen.imports(), label = "Imports", columns = List.of("File", "Imported", "#Certificates", "#New objects"), rows = @`
    @for(var report : screen.imports().items())
        <tr>
            <th scope="row" class="anywhere"><a href="/console/pkd/imports/${report.id().toString()}"><bdi>${report.name()}</bdi></a></th>
            <td>${Text.time(report.importedAt())}<span class="hint">by ${report.actor()}</span></td>
            <td class="number">${Text.number(report.counts().certificates())}</td>
            <td class="number">${Text.number(report.added())}</td>
        </tr>
    @endfor
`, empty = @`@template.ui.empty(title = "Nothing has been imported", text = "Files from the console, the command line, the watched folder and the CRL sources all appear here.")`)
