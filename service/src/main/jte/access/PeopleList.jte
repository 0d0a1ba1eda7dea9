@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.access.PeopleList
@param PeopleList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "People", lead = "An administrator keeps the accounts. Only a ceremony makes, resets or removes an officer.", actions = @`
    @template.ui.button(frame = frame, href = "/console/access/people/new", label = "Add a person", style = "primary")
`)
@template.ui.paged(frame = frame, page = screen.people(), label = "People", columns = List.of("Name", "Roles", "Since", "State"), rows = @`
    @for(var person : screen.people().items())
        <tr>
            <th scope="row"><a href="/console/access/people/${person.id().toString()}">${person.name()}</a></th>
            <td>${Text.label(Text.list(person.roles()))}</td>
            <td class="nowrap">${Text.date(person.createdAt())}</td>
            <td>@template.ui.badge(text = PeopleList.state(person), tone = PeopleList.tone(person))</td>
        </tr>
    @endfor
`, empty = @`@template.ui.empty(title = "No more people", text = "The first page has the earliest accounts.")`)
