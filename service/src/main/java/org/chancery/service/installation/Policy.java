package org.chancery.service.installation;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.util.Objects;
import org.chancery.keys.VaultFile;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;

/**
 * The settings that a ceremony can change.
 *
 * @param approvals how many officers besides the requester must approve a ceremony
 * @param allowKeyBackup whether new CSCA keys are made wrappable, for the vendor's backup
 * @param retentionDays how long the personal data of a document that is never encoded is kept
 */
public record Policy(int approvals, boolean allowKeyBackup, boolean allowSoftwareVault, int retentionDays) {
    public static final int MAX_APPROVALS = 10;
    public static final int MAX_RETENTION_DAYS = 366;

    /** Some of the settings. A null leaves one as it is. */
    public record Change(
            @Min(1) @Max(MAX_APPROVALS) @Nullable Integer approvals,
            @Nullable Boolean allowKeyBackup,
            @Nullable Boolean allowSoftwareVault,
            @Min(1) @Max(MAX_RETENTION_DAYS) @Nullable Integer retentionDays) {}

    public static Policy usual(Installation.Purpose purpose) {
        return new Policy(1, false, purpose == Installation.Purpose.TEST, 30);
    }

    public Policy with(Change change) {
        return new Policy(
                Objects.requireNonNullElse(change.approvals(), approvals),
                Objects.requireNonNullElse(change.allowKeyBackup(), allowKeyBackup),
                Objects.requireNonNullElse(change.allowSoftwareVault(), allowSoftwareVault),
                Objects.requireNonNullElse(change.retentionDays(), retentionDays));
    }

    /** In production one to spare, or the loss of a single officer would end dual control for good. */
    public int officersNeeded(Installation.Purpose purpose) {
        return approvals + (purpose == Installation.Purpose.TEST ? 1 : 2);
    }

    public void admit(String vault, VaultFile.Kind kind, String field) {
        if (kind == VaultFile.Kind.SOFTWARE && !allowSoftwareVault) {
            throw Problem.invalid(
                    field, vault + " is a software vault, which the policy must allow (--allow-software-vault)");
        }
    }

    public String describe() {
        return "%d other %s must approve, new CSCA keys are %s, software vaults are %s, and personal data is kept for at most %d days"
                .formatted(
                        approvals,
                        approvals == 1 ? "officer" : "officers",
                        allowKeyBackup ? "wrappable" : "not wrappable",
                        allowSoftwareVault ? "allowed" : "refused",
                        retentionDays);
    }
}
