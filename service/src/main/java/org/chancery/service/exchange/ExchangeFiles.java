package org.chancery.service.exchange;

import java.time.Clock;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.signing.Statement;
import org.chancery.keys.Digest;
import org.chancery.service.api.Json;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.chancery.service.vault.Identity;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The exchange over signed files. Each names its recipient and its number, so it is taken once, in order, and only there. */
@Component
public final class ExchangeFiles {
    private static final int MOST_MESSAGES = 500;

    private final JdbcClient sql;
    private final Peers peers;
    private final Exchange exchange;
    private final Identity identity;
    private final Transactions transactions;
    private final ApplicationEventPublisher events;
    private final Audit audit;
    private final Clock clock;

    ExchangeFiles(
            JdbcClient sql,
            Peers peers,
            Exchange exchange,
            Identity identity,
            Transactions transactions,
            ApplicationEventPublisher events,
            Audit audit,
            Clock clock) {
        this.sql = sql;
        this.peers = peers;
        this.exchange = exchange;
        this.identity = identity;
        this.transactions = transactions;
        this.events = events;
        this.audit = audit;
        this.clock = clock;
    }

    public record Outgoing(String peer, int number, int messages, byte[] encoded) {}

    public record Receipt(String peer, int number, int messages) {}

    private record Waiting(long id, Message message) {}

    /** The next file for a peer, with what it has not been sent yet. */
    public Outgoing make(UUID id, Peer peer, Actor actor) {
        List<Waiting> waiting = waiting(peer);
        if (waiting.isEmpty()) {
            throw Problem.conflict(
                    "Nothing waits for " + peer.name() + ". The last file for it was number " + peer.sent() + ".");
        }
        var envelope = new Envelope(
                peer.fingerprint(),
                peers.nextNumber(peer),
                peer.sent(),
                clock.instant(),
                waiting.stream().map(Waiting::message).toList());
        var file = new Outgoing(
                peer.name(),
                envelope.number(),
                waiting.size(),
                identity.sign(Statement.Kind.EXCHANGE, envelope).value().encoded());
        transactions.run(() -> store(id, peer, file, waiting, actor));
        return file;
    }

    public Optional<Outgoing> find(UUID id) {
        return select("where f.id = ?", id);
    }

    /** An earlier file again, in case it was lost on the way. */
    public Outgoing again(Peer peer, int number) {
        return select("where f.peer_id = ? and f.number = ?", peer.id(), number)
                .orElseThrow(() -> Problem.notFound("file for " + peer.name() + " with the number", number));
    }

    public Receipt take(byte[] file, Actor actor) {
        Statement statement = Identity.read(file, Statement.Kind.EXCHANGE, "file");
        Peer peer = peers.all().stream()
                .filter(candidate -> candidate.fingerprint().equals(statement.keyFingerprint()))
                .findFirst()
                .orElseThrow(() ->
                        Problem.invalid("file", "it was signed by an installation that this one is not paired with"));
        Envelope envelope = Envelope.in(statement);
        check(envelope, peer);
        transactions.run(() -> {
            if (!peers.countReceived(peer, envelope.number(), envelope.follows())) {
                throw outOfTurn(envelope, peer);
            }
            envelope.messages().forEach(message -> exchange.deliver(message, peer.fingerprint()));
            audit.record(actor, "exchange.file-taken", peer.name(), details(envelope.number(), file));
        });
        events.publishEvent(new RequestsArrived());
        return new Receipt(peer.name(), envelope.number(), envelope.messages().size());
    }

    private void check(Envelope envelope, Peer peer) {
        if (!identity.fingerprint().equals(envelope.to())) {
            throw Problem.invalid(
                    "file", "it is addressed to another installation, whose fingerprint is " + envelope.to());
        }
        if (envelope.messages().stream().anyMatch(message -> message instanceof Message.FromCsca != peer.isCsca())) {
            throw Problem.invalid("file", "it holds a message that " + peer.name() + " has no role to send");
        }
    }

    private static Problem outOfTurn(Envelope envelope, Peer peer) {
        String file = "This is file " + envelope.number() + " from " + peer.name();
        return Problem.conflict(
                envelope.follows() > peer.received()
                        ? file + ", and file " + envelope.follows()
                                + " must come first. That installation can export it again."
                        : file + ", which was taken before.");
    }

    private List<Waiting> waiting(Peer peer) {
        return sql.sql("select w.* from peers p, lateral (select m.id, m.body " + Peers.UNSENT
                        + " order by m.id limit ?) w where p.id = ? order by w.id")
                .params(MOST_MESSAGES, peer.id())
                .query(Row.as(
                        row -> new Waiting(row.number("id"), Json.MAPPER.readValue(row.text("body"), Message.class))))
                .list();
    }

    private void store(UUID id, Peer peer, Outgoing file, List<Waiting> waiting, Actor actor) {
        int stored = sql.sql(
                        "insert into exchange_files (id, peer_id, number, messages, encoded) values (?, ?, ?, ?, ?) on conflict do nothing")
                .params(id, peer.id(), file.number(), file.messages(), file.encoded())
                .update();
        if (stored == 0) {
            throw Problem.conflict("File " + file.number() + " for " + peer.name() + " was made meanwhile.");
        }
        sql.sql("insert into exchange_deliveries (peer_id, message_id) select ?, unnest(?::bigint[])")
                .param(peer.id())
                .param(waiting.stream().mapToLong(Waiting::id).toArray())
                .update();
        audit.record(actor, "exchange.file-made", peer.name(), details(file.number(), file.encoded()));
    }

    private Optional<Outgoing> select(String condition, Object... parameters) {
        return sql.sql("select f.*, p.name from exchange_files f join peers p on p.id = f.peer_id " + condition)
                .params(parameters)
                .query(Row.as(row -> new Outgoing(
                        row.text("name"), row.integer("number"), row.integer("messages"), row.bytes("encoded"))))
                .optional();
    }

    private static Map<String, Object> details(int number, byte[] file) {
        return Map.of("number", number, "sha256", HexFormat.of().formatHex(Digest.SHA_256.hash(file)));
    }
}
