package org.chancery.service.console.overview;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.console.Text;
import org.chancery.service.console.Tone;
import org.chancery.service.console.approvals.Acts;
import org.chancery.service.installation.Watch;
import org.jspecify.annotations.Nullable;

/** Something that needs a person, and the page on which it is done. */
public record Task(
        Urgency urgency,
        String title,
        String text,
        @Nullable Instant due,
        String address) {
    static final Comparator<Task> MOST_URGENT_FIRST = Comparator.comparing(Task::urgency)
            .thenComparing(task -> Objects.requireNonNullElse(task.due(), Instant.MAX));

    private static final String SIGNERS = "/console/keys/signers";
    private static final String RESTORATION = "/console/keys/restoration";
    private static final String AGENTS = "/console/access/agents";
    private static final String BATCHES = "/console/batches";
    private static final String SPOILS = BATCHES + "/spoils";
    private static final String PKD = "/console/pkd";
    private static final String PUBLISHING = PKD + "/publishing";
    private static final Pattern NAMED_BATCH = Pattern.compile("the batch ([0-9a-f-]{36})");
    private static final Set<String> URGENT =
            Set.of("agent-silent", "encoder-stopped", "chips-disputed", "signer-revoked-unwritten");

    // A warning of another kind still shows, under a title made from its kind.
    private static final Map<String, Remedy> REMEDIES = Map.ofEntries(
            Map.entry("agent-silent", new Remedy("An agent has gone silent", AGENTS)),
            Map.entry("anchor-lapsed", new Remedy("A trusted CSCA has lapsed", PKD + "/trust")),
            Map.entry("anchor-unconfirmed", new Remedy("A CSCA waits to be confirmed", PKD + "/trust")),
            Map.entry("chips-disputed", new Remedy("A document may exist twice", SPOILS)),
            Map.entry("chips-to-destroy", new Remedy("Spoiled chips must be destroyed", SPOILS)),
            Map.entry("client-certificate", new Remedy("A machine's certificate is ending", "/console/access/tokens")),
            Map.entry("database-role", new Remedy("The database role could alter the audit trail", "")),
            Map.entry("tls-certificate", new Remedy("The TLS certificate needs renewing", "")),
            Map.entry("crl-due", new Remedy("A CRL is due", "/console/keys/crls")),
            Map.entry("crl-source-failing", new Remedy("A foreign CRL cannot be fetched", PKD + "/crls")),
            Map.entry("directory-behind", new Remedy("An LDAP directory is behind", PUBLISHING + "/directories")),
            Map.entry(
                    "directory-refuses", new Remedy("An LDAP directory refuses entries", PUBLISHING + "/directories")),
            Map.entry("documents-refused", new Remedy("An agent refuses documents", BATCHES)),
            Map.entry("database-restored", new Remedy("Signing is stopped after a restore", RESTORATION)),
            Map.entry("high-water-missing", new Remedy("The high-water mark is missing", RESTORATION)),
            Map.entry("high-water-unwritable", new Remedy("The high-water mark cannot be kept", RESTORATION)),
            Map.entry("encoder-stopped", new Remedy("An encoder has stopped", AGENTS)),
            Map.entry("foreign-crl-stale", new Remedy("A foreign CRL is stale", PKD + "/crls")),
            Map.entry("keys-retired", new Remedy("Retired keys can be destroyed", "/console/keys/vaults")),
            Map.entry("list-outdated", new Remedy("A published list is behind", PUBLISHING)),
            Map.entry("list-signer-low", new Remedy("A list signer is running out", PUBLISHING + "/signers")),
            Map.entry("quota-low", new Remedy("A facility's quota is running out", SIGNERS)),
            Map.entry("recovery-code-missing", new Remedy("An officer has no recovery code", "/console/account")),
            Map.entry("recovery-open", new Remedy("An account is being recovered", "/console/account")),
            Map.entry("remakes-due", new Remedy("Documents wait to be remade", SPOILS)),
            Map.entry("rollover-due", new Remedy("A CSCA rollover is due", "/console/keys")),
            Map.entry("signer-missing", new Remedy("A Document Signer is missing", SIGNERS)),
            Map.entry("signer-revoked-unwritten", new Remedy("Documents must be signed again", BATCHES)),
            Map.entry("standing-approval-ends", new Remedy("A standing approval is ending", "/console/keys/requests")),
            Map.entry("stock-low", new Remedy("A facility's keys are running out", SIGNERS)),
            Map.entry("watched-folder", new Remedy("The watched folder needs a look", PKD + "/imports")));

    /** In the order in which tasks are listed. */
    public enum Urgency {
        NOW("Now", Tone.BAD),
        APPROVAL("Approval", Tone.WARNING),
        SOON("Soon", Tone.INFO),
        OPEN("To do", Tone.NEUTRAL);

        private final String label;
        private final Tone tone;

        Urgency(String label, Tone tone) {
            this.label = label;
            this.tone = tone;
        }

        public String label() {
            return label;
        }

        public Tone tone() {
            return tone;
        }
    }

    private record Remedy(String title, String address) {}

    static Task of(Watch.Warning warning, Instant now) {
        Remedy remedy = REMEDIES.getOrDefault(
                warning.kind(), new Remedy(Text.label(warning.kind().replace('-', ' ')), ""));
        return new Task(
                urgencyOf(warning, now), remedy.title(), warning.message(), warning.due(), addressOf(warning, remedy));
    }

    static Task of(Ceremony ceremony) {
        String text = ceremony.state() == Ceremony.State.PENDING
                ? "Asked by %s. It has %d of %s."
                        .formatted(
                                ceremony.requestedBy(),
                                ceremony.approvedBy().size(),
                                Text.count(ceremony.approvalsNeeded(), "approval"))
                : "It is approved, and an officer must carry it out.";
        return new Task(Urgency.APPROVAL, Acts.title(ceremony), text, ceremony.expiresAt(), Acts.path(ceremony));
    }

    private static String addressOf(Watch.Warning warning, Remedy remedy) {
        Matcher batch = NAMED_BATCH.matcher(warning.message());
        return remedy.address().equals(BATCHES) && batch.find() ? BATCHES + "/" + batch.group(1) : remedy.address();
    }

    /** A line that stands still, or a passport that may exist twice, has no deadline but cannot wait. */
    private static Urgency urgencyOf(Watch.Warning warning, Instant now) {
        if (warning.due() == null) {
            return URGENT.contains(warning.kind()) ? Urgency.NOW : Urgency.OPEN;
        }
        return warning.due().isAfter(now.plus(Duration.ofDays(1))) ? Urgency.SOON : Urgency.NOW;
    }
}
