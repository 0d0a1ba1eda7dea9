@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.access.FacilityList
@param FacilityList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Facilities", lead = "A facility is a place where documents are made. Every Document Signer, batch and token belongs to one.")
@if(frame.mayPost("/console/access/facilities"))
    <details class="card" open="${frame.fields().refused() || screen.facilities().items().isEmpty()}">
        <summary>Add a facility</summary>
        @template.ui.form(frame = frame, action = "/console/access/facilities", content = @`
            @template.ui.field(frame = frame, name = "name", label = "Name", hint = "In lower case, such as print-works. It goes into its signers' certificates.")
            <button class="primary">Add the facility</button>
        `)
    </details>
@endif
@template.ui.paged(frame = frame, page = screen.facilities(), label = "Facilities", columns = List.of("Name", "Since"), rows = @`
    @for(var facility : screen.facilities().items())
        <tr><th scope="row">${facility.name()}</th><td>${Text.date(facility.createdAt())}</td></tr>
    @endfor
`, empty = @`@template.ui.empty(title = "No facilities yet", text = "An administrator adds the first. Then it can be given a Document Signer and tokens.")`)
