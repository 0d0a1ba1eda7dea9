package org.chancery.service.exchange;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.installation.ServiceRole;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The installations that this one is paired with. Requests go to a CSCA among them, and a CSCA's messages to the others. */
@Component
public final class Peers {
    /** The messages {@code m} that are in no file for the peer {@code p}. Ids say nothing of the order of commits. */
    static final String UNSENT = """
            from exchange_messages m where m.for_csca = ('csca' = any (p.roles))
                and not exists (select from exchange_deliveries d where d.peer_id = p.id and d.message_id = m.id)
            """;

    private static final String SELECT = "select p.*, (select count(*) " + UNSENT + ") as waiting,"
            + " (select coalesce(max(number), 0) from exchange_files f where f.peer_id = p.id) as sent from peers p where not p.unpaired ";

    private final JdbcClient sql;
    private final Transactions transactions;
    private final Audit audit;
    private final ApplicationEventPublisher events;

    Peers(JdbcClient sql, Transactions transactions, Audit audit, ApplicationEventPublisher events) {
        this.sql = sql;
        this.transactions = transactions;
        this.audit = audit;
        this.events = events;
    }

    /** Published in the transaction that ends the trust in a peer. */
    public record Unpaired(String fingerprint, Actor actor) {}

    public List<Peer> all() {
        return sql.sql(SELECT + "order by p.id").query(Row.as(Peers::read)).list();
    }

    public Peer named(String name) {
        return all().stream()
                .filter(peer -> peer.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Problem.notFound("peer named", name));
    }

    /** One officer may end the trust, as one may suspend a signer. Pairing again goes on with the same numbers. */
    public void unpair(String name, Actor actor) {
        Peer peer = named(name);
        transactions.run(() -> {
            sql.sql("update peers set unpaired = true where id = ?")
                    .param(peer.id())
                    .update();
            events.publishEvent(new Unpaired(peer.fingerprint(), actor));
            audit.record(actor, "peer.unpaired", peer.id(), Map.of("name", name, "fingerprint", peer.fingerprint()));
        });
    }

    UUID pair(String name, String fingerprint, List<ServiceRole> roles) {
        return sql.sql("""
                insert into peers (id, name, fingerprint, roles) values (?, ?, ?, ?)
                on conflict (fingerprint) do update set name = excluded.name, unpaired = false returning id
                """)
                .params(Ids.next(), name, fingerprint)
                .param(Sql.words(roles))
                .query(UUID.class)
                .single();
    }

    /** After a restore: no file for the peer will bear this number or a lower one. */
    public void passNumber(Peer peer, int number) {
        sql.sql("update peers set passed = greatest(passed, ?) where id = ?")
                .params(number, peer.id())
                .update();
    }

    int nextNumber(Peer peer) {
        int passed = sql.sql("select passed from peers where id = ?")
                .param(peer.id())
                .query(Integer.class)
                .single();
        return Math.max(peer.sent(), passed) + 1;
    }

    /** Whether the file was due: it is new, and the one that it follows was taken. */
    boolean countReceived(Peer peer, int number, int follows) {
        return sql.sql("update peers set received = ? where id = ? and received between ? and ? and not unpaired")
                        .params(number, peer.id(), follows, number - 1)
                        .update()
                == 1;
    }

    private static Peer read(Row row) {
        return new Peer(
                row.id("id"),
                row.text("name"),
                row.text("fingerprint"),
                row.words("roles", ServiceRole.class),
                row.integer("sent"),
                row.integer("received"),
                row.integer("waiting"));
    }
}
