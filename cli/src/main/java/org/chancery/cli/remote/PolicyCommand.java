package org.chancery.cli.remote;

import org.chancery.client.Governance;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** The {@code policy} commands. */
@Command(name = "policy", description = "See and change the installation's policy.")
public final class PolicyCommand {

    @Command(description = "Show the policy.")
    void show(@Mixin Remote remote) {
        Governance.Policy policy = remote.client().governance().policy();
        remote.done(
                policy,
                "Approvals needed: %d\nKey backup allowed: %b\nSoftware vault allowed: %b\nRetention in days: %d"
                        .formatted(
                                policy.approvals(),
                                policy.allowKeyBackup(),
                                policy.allowSoftwareVault(),
                                policy.retentionDays()));
    }

    @Command(description = "Request a change of the policy.")
    void change(@Mixin PolicyOptions options, @Mixin RetryKey retry, @Mixin Remote remote) {
        remote.requested(retry.client(remote).governance().requestPolicy(options.change()));
    }
}
