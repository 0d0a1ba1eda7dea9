package org.chancery.service.report;

import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.time.Clock;
import java.time.Instant;
import java.util.EnumMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.signing.Statement;
import org.chancery.keys.Digest;
import org.chancery.service.api.Json;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.batch.Batch;
import org.chancery.service.database.Transactions;
import org.chancery.service.encoding.Fate;
import org.chancery.service.encoding.Fates;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.vault.Identity;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * A batch's reconciliation report: a line for each document, and last a statement over their digest and totals. It
 * streams, and the totals are those of its own lines, so it balances even while chips are being written.
 */
@Component
public final class Reports {
    private static final int POSITIONS_AT_ONCE = 2000;

    private final Fates fates;
    private final Register register;
    private final Identity identity;
    private final Installations installations;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    Reports(
            Fates fates,
            Register register,
            Identity identity,
            Installations installations,
            Transactions transactions,
            Audit audit,
            Clock clock) {
        this.fates = fates;
        this.register = register;
        this.identity = identity;
        this.installations = installations;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    /** Each line but the last has an entry. */
    public record ReportLine(@Nullable Entry entry, byte @Nullable [] statement) {}

    /**
     * A document at its place in the batch, which its replacements share.
     *
     * @param chipsLost its chips that are spoiled, in doubt or destroyed
     * @param signers the SHA-256 of each signer's certificate
     */
    public record Entry(
            int position,
            UUID document,
            @Nullable String documentNumber,
            String documentCode,
            Fate fate,
            int chipsLost,
            @Nullable UUID replaces,
            @Nullable UUID replacedBy,
            @Nullable String sodSha256,
            List<String> signers) {}

    /** What is signed. {@code sha256} is of every byte before the last line. */
    record Summary(
            UUID batch,
            String state,
            Installation.Purpose purpose,
            String facility,
            Instant receivedAt,
            Instant reportedAt,
            boolean ended,
            int documents,
            int skipped,
            int signed,
            int chipsLost,
            Map<Fate, Integer> fates,
            String sha256) {}

    /** Of the key that signs the reports. */
    public String fingerprint() {
        return identity.fingerprint();
    }

    public void write(Batch batch, Actor reader, OutputStream out) throws IOException {
        var lines = new DigestOutputStream(out, Digest.SHA_256.start());
        var totals = new Totals();
        for (int after = 0; after < batch.documents(); after += POSITIONS_AT_ONCE) {
            for (Entry entry : entries(batch, after)) {
                totals.add(entry);
                write(new ReportLine(entry, null), lines);
            }
        }
        Summary summary = summary(batch, totals, lines.getMessageDigest().digest());
        Statement statement =
                identity.sign(Statement.Kind.RECONCILIATION, summary).value();
        transactions.run(() -> audit.record(
                reader,
                "batch.reported",
                batch.id(),
                Map.of("sha256", summary.sha256(), "ended", summary.ended(), "fates", summary.fates())));
        write(new ReportLine(null, statement.encoded()), out);
    }

    private List<Entry> entries(Batch batch, int after) {
        List<Fates.Entry> entries = fates.of(batch.id(), after, POSITIONS_AT_ONCE);
        // One that was signed since its fate was read is reported as it was then.
        Map<UUID, Register.Signature> signatures = register.signatures(entries.stream()
                .filter(entry -> entry.fate() != Fate.UNSIGNED)
                .map(Fates.Entry::document)
                .toList());
        return entries.stream()
                .map(entry -> entry(entry, Optional.ofNullable(signatures.get(entry.document()))))
                .toList();
    }

    private static Entry entry(Fates.Entry entry, Optional<Register.Signature> signature) {
        return new Entry(
                entry.position(),
                entry.document(),
                entry.documentNumber(),
                entry.documentCode(),
                entry.fate(),
                entry.chipsLost(),
                entry.replaces(),
                entry.replacedBy(),
                signature.map(Register.Signature::sodSha256).orElse(null),
                signature.map(Register.Signature::signers).orElse(List.of()));
    }

    private Summary summary(Batch batch, Totals totals, byte[] sha256) {
        if (totals.standing != batch.documents()) {
            throw new IllegalStateException("The batch %s has %d documents, and %d are accounted for"
                    .formatted(batch.id(), batch.documents(), totals.standing));
        }
        Installation installation = installations.current();
        return new Summary(
                batch.id(),
                installation.state(),
                installation.purpose(),
                batch.facility().name(),
                batch.receivedAt(),
                clock.instant(),
                totals.fates.keySet().stream().noneMatch(Fate::isOpen) && !fates.isDisputed(batch.id()),
                batch.documents(),
                batch.skipped(),
                totals.signed,
                totals.chipsLost,
                totals.fates,
                HexFormat.of().formatHex(sha256));
    }

    private static void write(ReportLine line, OutputStream out) throws IOException {
        out.write(Json.MAPPER.writeValueAsBytes(line));
        out.write('\n');
    }

    private static final class Totals {
        private final Map<Fate, Integer> fates = new EnumMap<>(Fate.class);
        private int standing;
        private int signed;
        private int chipsLost;

        void add(Entry entry) {
            fates.merge(entry.fate(), 1, Integer::sum);
            standing += entry.fate() == Fate.REMADE ? 0 : 1;
            signed += entry.sodSha256() == null ? 0 : 1;
            chipsLost += entry.chipsLost();
        }
    }
}
