package org.chancery.service.checkpoint;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.icao.signing.Statement;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Link;
import org.chancery.service.audit.Sealer;
import org.chancery.service.audit.Trail;
import org.chancery.service.database.Chore;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.installation.Installations;
import org.chancery.service.vault.Identity;
import org.springframework.context.annotation.Bean;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Signs the chain's head with the installation's key, and checks the chain against such signatures. */
@Component
public final class Checkpoints {
    private final JdbcClient sql;
    private final Sealer sealer;
    private final Trail trail;
    private final Identity identity;
    private final Installations installations;
    private final Clock clock;

    Checkpoints(
            JdbcClient sql, Sealer sealer, Trail trail, Identity identity, Installations installations, Clock clock) {
        this.sql = sql;
        this.sealer = sealer;
        this.trail = trail;
        this.identity = identity;
        this.installations = installations;
        this.clock = clock;
    }

    /** {@code encoded} is the file to keep. */
    public record Checkpoint(long sequence, Instant signedAt, byte[] encoded) {}

    /** What is signed: the hash, in hex, at a place in the chain. */
    record Content(long sequence, String hash, Instant signedAt) {}

    @Bean
    Chore signCheckpoints() {
        return new Chore(
                "sign-checkpoint",
                Duration.ofHours(1),
                () -> installations.find().ifPresent(_ -> Chore.attempt("sign a checkpoint", this::current)));
    }

    /** A checkpoint of every record so far. It leaves no record itself, or the chain would never rest. */
    public Checkpoint current() {
        sealer.sealAll();
        Link head = trail.head();
        return at(head.sequence()).orElseGet(() -> {
            requireContinuity();
            var content = new Content(head.sequence(), HexFormat.of().formatHex(head.hash()), clock.instant());
            Statement signed =
                    identity.sign(Statement.Kind.AUDIT_CHECKPOINT, content).value();
            sql.sql(
                            "insert into audit_checkpoints (sequence, signed_at, encoded) values (?, ?, ?) on conflict do nothing")
                    .params(content.sequence(), Sql.time(content.signedAt()), signed.encoded())
                    .update();
            return at(head.sequence()).orElseThrow();
        });
    }

    public Page<Checkpoint> page(Paging paging) {
        return paging.page(
                select("where sequence > ? order by sequence limit ?", paging.afterNumber(), paging.fetch()),
                Checkpoint::sequence);
    }

    /** The whole chain, then the latest stored checkpoint and each exported one. */
    public Trail.Verification verify(List<byte[]> exported) {
        Trail.Verification chain = trail.verify();
        Stream<byte[]> files = Stream.concat(latest().map(Checkpoint::encoded).stream(), exported.stream());
        return chain.intact()
                ? files.map(this::fault)
                        .flatMap(Optional::stream)
                        .findFirst()
                        .map(chain::failing)
                        .orElse(chain)
                : chain;
    }

    /** A signature must never vouch for a chain that was rewritten since the last one. */
    private void requireContinuity() {
        latest().map(Checkpoint::encoded).flatMap(this::fault).ifPresent(fault -> {
            throw Problem.conflict(fault);
        });
    }

    private Optional<String> fault(byte[] file) {
        Statement statement = Identity.read(file, Statement.Kind.AUDIT_CHECKPOINT, "checkpoints");
        Content checkpoint = Identity.content(statement, Content.class, "checkpoints");
        String which = "The checkpoint of " + checkpoint.signedAt();
        if (!statement.keyFingerprint().equals(identity.fingerprint())) {
            return Optional.of(which + " is another installation's, or this one's key was replaced.");
        }
        Optional<Link> link = trail.at(checkpoint.sequence());
        if (link.isEmpty()) {
            return Optional.of(which + " covers " + checkpoint.sequence() + " records, but the chain has "
                    + trail.head().sequence() + ": its tail was cut.");
        }
        if (!HexFormat.of().formatHex(link.get().hash()).equals(checkpoint.hash())) {
            return Optional.of(which + " has another hash at place " + checkpoint.sequence()
                    + ": the chain was cut or rewritten before there.");
        }
        return Optional.empty();
    }

    private Optional<Checkpoint> at(long sequence) {
        return select("where sequence = ?", sequence).stream().findFirst();
    }

    private Optional<Checkpoint> latest() {
        return select("order by sequence desc limit 1").stream().findFirst();
    }

    private List<Checkpoint> select(String condition, Object... parameters) {
        return sql.sql("select * from audit_checkpoints " + condition)
                .params(parameters)
                .query(Row.as(
                        row -> new Checkpoint(row.number("sequence"), row.instant("signed_at"), row.bytes("encoded"))))
                .list();
    }
}
