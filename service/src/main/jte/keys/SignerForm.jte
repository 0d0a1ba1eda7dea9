@import java.util.List
@import org.chancery.keys.Algorithms
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.Text
@import org.chancery.service.console.keys.SignerForm
@import org.chancery.service.signer.Specification
@param SignerForm screen
@param Frame frame
@template.ui.heading(frame = frame, title = "New Document Signer", lead = "Its key is made in a vault, and signs nothing until the CSCA has certified it.")
@if(screen.facilities().isEmpty())
    @template.ui.empty(title = "There is no facility yet", text = "A Document Signer belongs to the facility whose documents it signs.", action = @`
        <a class="button primary" href="/console/access/facilities">Add a facility</a>
    `)
@else
    <div class="card">
        @template.ui.form(frame = frame, action = "/console/keys/signers/new", content = @`
            @template.ui.choices(frame = frame, name = "how", label = "How many", chosen = List.of("one"), options = List.of(
                new Option("one", "One key", "It is made now."),
                new Option("rotation", "A rotation", "Each next key is made before the last runs out. Another officer must approve this.")))
            @template.ui.select(frame = frame, name = "facility", label = "Facility", options = Option.of(screen.facilities()))
            @template.ui.select(frame = frame, name = "algorithm", label = "Algorithm", options = Option.ofAlgorithms(Algorithms.all()), none = "Choose one")
            @template.ui.select(frame = frame, name = "vault", label = "Vault", options = Option.of(screen.vaults()), none = "Choose one")
            <details open="${frame.fields().refused()}">
                <summary>Limits and terms</summary>
                @template.ui.field(frame = frame, name = "limit", label = "Most documents that one key signs", type = "number", required = false, hint = "Usually " + Text.number(Specification.USUAL_LIMIT) + ".")
                @template.keys.terms(frame = frame, usual = true)
                @template.ui.field(frame = frame, name = "stock", label = "Future periods that a rotation requests ahead", type = "number", required = false, hint = "For a CSCA that is seldom opened.")
                @template.ui.select(frame = frame, name = "classicalVault", label = "Vault for a composite key's classical half", options = Option.of(screen.vaults()), none = "The same vault")
            </details>
            <button class="primary">Continue</button>
        `)
    </div>
@endif
