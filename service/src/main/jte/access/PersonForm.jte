@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.access.PersonForm
@param PersonForm screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Add a person")
<div class="columns">
    @if(frame.mayPost("/console/access/people/new"))
        <section class="card">
            <h2>An account</h2>
            @template.ui.form(frame = frame, action = "/console/access/people/new", content = @`
                @template.ui.field(frame = frame, name = "name", label = "Name", hint = "To sign in with, in lower case, such as first.last.")
                @template.ui.choices(frame = frame, name = "roles", label = "Roles", several = true, options = List.of(
                    new Option("operator", "Operator", "Follows batches, accounts for spoiled chips, and can suspend a signer."),
                    new Option("clerk", "Clerk", "Sends batches, and is the only role that sees a holder's portrait and data."),
                    new Option("auditor", "Auditor", "Reads the audit trail and the lists, and changes nothing."),
                    new Option("administrator", "Administrator", "Keeps accounts, facilities and tokens.")))
                <button class="primary">Add the account</button>
            `)
        </section>
    @endif
    @if(frame.mayPost("/console/access/people/new/officer"))
        <section class="card">
            <h2>An officer</h2>
            <p>Officers ask for and approve ceremonies, so a new one takes a ceremony too. Afterwards each officer in it hands them one part of an invitation.</p>
            @template.ui.form(frame = frame, action = "/console/access/people/new/officer", content = @`
                @template.ui.field(frame = frame, name = "officer.name", label = "Officer's name", hint = "A new name, or that of an existing account.")
                <button>Ask for approval</button>
            `)
        </section>
    @endif
</div>
