@import java.util.List
@import org.chancery.service.console.Addresses
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.Text
@import org.chancery.service.console.access.PeopleList
@import org.chancery.service.console.access.PersonDetail
@param PersonDetail screen
@param Frame frame
!{var person = screen.person(); String path = "/console/access/people/" + person.id(); boolean live = person.disabledAt() == null;}
@template.ui.heading(frame = frame, title = person.name(), status = @`@template.ui.badge(text = PeopleList.state(person), tone = PeopleList.tone(person))`, actions = @`
    @template.ui.button(frame = frame, href = "/console/audit?actor=" + Addresses.escaped("person:" + person.name()), label = "What they did")
`)
<div class="card">
    <dl class="facts">
        <dt>Roles</dt><dd>${Text.label(Text.list(person.roles()))}</dd>
        <dt>Added</dt><dd>${Text.time(person.createdAt())}</dd>
        @if(!live)<dt>Disabled</dt><dd>${Text.time(person.disabledAt())}</dd>@endif
    </dl>
</div>
@if(live && person.enrolledAt() == null && frame.mayPost(path + "/invitation"))
    <section class="card">
        <h2>Invitation</h2>
        <p>They can enrol once every officer in their ceremony has given them a part. Drawing yours again voids the one before.</p>
        @template.ui.action(frame = frame, action = path + "/invitation", label = "Draw my part", style = "primary")
    </section>
@endif
@if(live && screen.officer() && !frame.is(person.name()) && frame.mayPost(path + "/officer"))
    <section class="card">
        <h2>Change this officer</h2>
        @template.ui.form(frame = frame, action = path + "/officer", content = @`
            @template.ui.choices(frame = frame, name = "action", label = "What should be done?", options = List.of(
                new Option("reset", "Reset their password and authenticator", "They cannot sign in until they have enrolled again."),
                new Option("remove", "Remove them", "The account is disabled for good.")))
            <button>Ask for approval</button>
        `)
    </section>
@elseif(live && !screen.officer() && frame.mayPost(path + "/disabling"))
    <section class="card">
        <h2>Disable this account</h2>
        @template.ui.form(frame = frame, action = path + "/disabling", content = @`
            @template.ui.checkbox(frame = frame, name = "confirmed", label = "I understand that this is for good", hint = "Their sessions end, and the name cannot be used again.")
            <button class="danger">Disable</button>
        `)
    </section>
@endif
