@import java.util.List
@import org.chancery.keys.Algorithms
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.publishing.Choices
@import org.chancery.service.console.publishing.ListSignerForm
@import org.chancery.service.pkd.ListKind
@import org.chancery.service.pkd.ListRotationRequest
@param ListSignerForm screen
@param Frame frame
@template.ui.heading(frame = frame, title = "New list signer", lead = "Its key is made in a vault, and its request goes to the CSCA.")
<div class="card">
    @template.ui.form(frame = frame, action = "/console/pkd/publishing/signers/new", content = @`
        @template.ui.choices(frame = frame, name = "kind", label = "It signs", options = Choices.KINDS, chosen = List.of(ListKind.MASTER_LIST.toString()))
        @template.ui.select(frame = frame, name = "algorithm", label = "Algorithm", options = Option.ofAlgorithms(Algorithms.all()), none = "Choose one", hint = "It decides the line. The conformant editions need an ICAO conformant one.")
        @template.ui.select(frame = frame, name = "vault", label = "Vault", options = Option.of(screen.vaults()), none = "Choose one")
        @template.ui.choices(frame = frame, name = "how", label = "How many", chosen = List.of("one"), options = List.of(
            new Option("one", "One key", "It is made at once."),
            new Option("rotation", "A rotation", "The PKD makes each next key by itself. Another officer must approve.")))
        <details open="${frame.fields().refused()}">
            <summary>Periods and composite keys</summary>
            @template.ui.field(frame = frame, name = "keyUsageDays", label = "Days for which each key of a rotation signs", type = "number", required = false, hint = "Usually " + ListRotationRequest.USUAL_KEY_USAGE_DAYS + ".")
            @template.ui.field(frame = frame, name = "stock", label = "Future keys that a rotation keeps in stock", type = "number", required = false, hint = "For a CSCA that is seldom opened.")
            @template.ui.select(frame = frame, name = "classicalVault", label = "Vault for a composite key's classical half", options = Option.of(screen.vaults()), none = "The same vault")
        </details>
        <button class="primary">Continue</button>
    `)
</div>
