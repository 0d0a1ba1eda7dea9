package org.chancery.service.exchange;

import java.time.Clock;
import java.util.List;
import org.chancery.service.api.Json;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.vault.Identity;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Stores each message for the peers' files, and delivers it at once where this installation plays the recipient's role. */
@Component
public final class Exchange {
    private final JdbcClient sql;
    private final Installations installations;
    private final Identity identity;
    private final Receiver.OfRequests csca;
    private final List<Receiver.OfAnswers> holders;
    private final Clock clock;

    Exchange(
            JdbcClient sql,
            Installations installations,
            Identity identity,
            Receiver.OfRequests csca,
            List<Receiver.OfAnswers> holders,
            Clock clock) {
        this.sql = sql;
        this.installations = installations;
        this.identity = identity;
        this.csca = csca;
        this.holders = holders;
        this.clock = clock;
    }

    /** Must be called in the transaction of the act that the message tells of. */
    public void send(Message message) {
        Transactions.requireOne();
        String body = Json.MAPPER.writerFor(Message.class).writeValueAsString(message);
        sql.sql("insert into exchange_messages (for_csca, body, sent_at) values (?, ?, ?)")
                .params(message instanceof Message.CertificateWanted, body, Sql.time(clock.instant()))
                .update();
        // From the text, so that a receiver gets no more than a file could carry.
        deliver(Json.MAPPER.readValue(body, Message.class), identity.fingerprint());
    }

    void deliver(Message message, String origin) {
        Installation installation = installations.current();
        switch (message) {
            case Message.CertificateWanted request -> {
                if (installation.plays(ServiceRole.CSCA)) {
                    csca.receive(request, origin);
                }
            }
            case Message.FromCsca answer ->
                holders.stream()
                        .filter(holder -> installation.plays(holder.role()))
                        .forEach(holder -> holder.receive(answer));
        }
    }
}
