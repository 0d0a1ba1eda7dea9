package org.chancery.cli.remote;

import org.chancery.client.Governance;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The settings of the policy. */
final class PolicyOptions {
    @Option(
            names = "--approvals",
            paramLabel = "M",
            description = "How many officers besides the requester must approve (at first: 1).")
    private @Nullable Integer approvals;

    @Option(
            names = "--allow-key-backup",
            negatable = true,
            description = "Make new CSCA keys wrappable, for the vendor's backup (at first: no).")
    private @Nullable Boolean allowKeyBackup;

    @Option(
            names = "--allow-software-vault",
            negatable = true,
            description = "Let keys be kept in a software vault (at first: only on a test installation).")
    private @Nullable Boolean allowSoftwareVault;

    @Option(
            names = "--retention-days",
            paramLabel = "N",
            description = "How long personal data is kept at most (at first: 30).")
    private @Nullable Integer retentionDays;

    Governance.PolicyChange change() {
        return new Governance.PolicyChange(approvals, allowKeyBackup, allowSoftwareVault, retentionDays);
    }
}
