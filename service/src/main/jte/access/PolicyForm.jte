@import org.chancery.service.console.Frame
@import org.chancery.service.console.Text
@import org.chancery.service.console.access.PolicyForm
@param PolicyForm screen
@param Frame frame
!{var policy = screen.policy();}
@template.ui.heading(frame = frame, title = "Policy", lead = "A change takes a ceremony under the policy that is in force.")
<div class="card">
    <dl class="facts">
        <dt>Approvals</dt><dd>${Text.count(policy.approvals(), "officer")} besides the one who asks</dd>
        <dt>Backup of CSCA keys</dt><dd>${policy.allowKeyBackup() ? "New keys are wrappable" : "New keys cannot leave their HSM"}</dd>
        <dt>Software vaults</dt><dd>${policy.allowSoftwareVault() ? "Allowed" : "Refused"}</dd>
        <dt>Personal data</dt><dd>Kept for at most ${Text.count(policy.retentionDays(), "day")}</dd>
    </dl>
</div>
@if(frame.mayPost("/console/access/policy"))
    <details class="card" open="${frame.fields().refused()}">
        <summary>Change the policy</summary>
        @template.ui.form(frame = frame, action = "/console/access/policy", content = @`
            @template.ui.field(frame = frame, name = "approvals", label = "Approvals for each ceremony", type = "number", value = Text.plain(policy.approvals()))
            @template.ui.field(frame = frame, name = "retentionDays", label = "Days for which personal data is kept at most", type = "number", value = Text.plain(policy.retentionDays()))
            @template.ui.checkbox(frame = frame, name = "allowKeyBackup", label = "Allow the vendor's backup of CSCA keys", checked = policy.allowKeyBackup())
            @template.ui.checkbox(frame = frame, name = "allowSoftwareVault", label = "Allow software vaults", checked = policy.allowSoftwareVault())
            <button class="primary">Ask for approval</button>
        `)
    </details>
@endif
