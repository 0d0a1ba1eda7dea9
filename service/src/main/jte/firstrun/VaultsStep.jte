@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.Text
@import org.chancery.service.console.firstrun.Step
@import org.chancery.service.console.firstrun.VaultsStep
@param VaultsStep screen
@param Frame frame
!{var custody = screen.progress().draft().custody();}
@template.firstrun.steps(step = Step.VAULTS)
@template.ui.heading(frame = frame, title = "Where are the keys kept?", lead = "A vault is an HSM, described by a file in " + screen.folder() + " on the service's machine.")
@template.firstrun.form(frame = frame, progress = screen.progress(), action = Step.VAULTS.path(), content = @`
    @if(screen.files().isEmpty())
        @template.ui.empty(title = "That folder has no vault file", text = "Put a NAME.vault file there for each HSM, as the manual's page on vaults describes. Your answers so far are kept.", action = @`
            <button class="primary" formaction="/console/first-run/back" name="to" value="VAULTS">Look again</button>
        `)
    @else
        <section class="card">
            <h2>Vaults</h2>
            @template.ui.select(frame = frame, name = "first", label = "Vault for the installation's own keys", options = Option.of(screen.files()), value = custody.vaults().stream().findFirst().orElse(""), hint = "It must open without a person.")
            @template.ui.choices(frame = frame, name = "vaults", label = "Vaults to use", several = true, options = Option.of(screen.files()), chosen = custody.vaults(), hint = "The one above is always used. More can be added later.")
        </section>
        <section class="card">
            <h2>Policy</h2>
            @template.ui.field(frame = frame, name = "approvals", label = "Approvals for each ceremony", type = "number", value = Text.plain(custody.policy().approvals()), hint = "How many officers must agree, besides the one who asks.")
            @template.ui.checkbox(frame = frame, name = "allowKeyBackup", label = "Allow the vendor's backup of CSCA keys", checked = Boolean.TRUE.equals(custody.policy().allowKeyBackup()), hint = "Keys are then made wrappable. Otherwise a key is lost with its HSM.")
            @template.ui.checkbox(frame = frame, name = "allowSoftwareVault", label = "Allow software vaults", checked = Boolean.TRUE.equals(custody.policy().allowSoftwareVault()), hint = "Their keys are in a file, not in an HSM.")
        </section>
    @endif
    <div class="actions">
        @if(!screen.files().isEmpty())<button class="primary">Test the vaults and continue</button>@endif
        @template.firstrun.back(progress = screen.progress())
    </div>
`)
