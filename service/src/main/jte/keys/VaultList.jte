@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.keys.VaultList
@param VaultList screen
@param Frame frame
@template.ui.heading(frame = frame, title = "Vaults", lead = "A private key is made in its vault, and never leaves it.")
@template.ui.table(label = "Vaults", columns = List.of("Vault", "Kind", "State"), rows = @`
    @for(var vault : screen.vaults())
        <tr>
            <th scope="row">${vault.vault().name()}</th>
            <td>${vault.kind()}</td>
            <td>@template.ui.badge(text = vault.label(), tone = vault.tone())</td>
        </tr>
    @endfor
`)
@if(frame.mayPost("/console/keys/vaults"))
    <details class="card" open="${frame.fields().refusedWith("name")}">
        <summary>Add a vault</summary>
        @template.ui.form(frame = frame, action = "/console/keys/vaults", content = @`
            @template.ui.field(frame = frame, name = "name", label = "Name", hint = "Its file, NAME.vault, must be on the service's machine. It is tested now.")
            <button class="primary">Ask for approval</button>
        `)
    </details>
@endif
<h2>Retired keys</h2>
@template.ui.paged(frame = frame, page = screen.retired(), label = "Retired keys", columns = List.of("Key", "Algorithm", "Vault"), rows = @`
    @for(var key : screen.retired().items())
        <tr><th scope="row">${key.label()}</th><td>${key.algorithmName()}</td><td>${key.vault().name()}</td></tr>
    @endfor
`, empty = @`@template.ui.empty(title = "No key waits for destruction", text = "A key is retired when it is used up, revoked or succeeded. Destroying it takes a ceremony.")`)
@if(!screen.retired().items().isEmpty())
    @template.ui.action(frame = frame, action = "/console/keys/vaults/destruction", label = "Ask to destroy them all", style = "danger")
@endif
