package org.chancery.service.exchange;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.chancery.service.api.Json;
import org.chancery.service.database.Sql;
import org.chancery.service.database.Transactions;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.ServiceRole;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Stores each message, and delivers it at once where this installation plays the recipient's role. */
@Component
public final class Exchange {
    private final JdbcClient sql;
    private final Installations installations;
    private final Map<ServiceRole, Receiver> receivers;
    private final Clock clock;

    Exchange(JdbcClient sql, Installations installations, List<Receiver> receivers, Clock clock) {
        this.sql = sql;
        this.installations = installations;
        this.receivers = receivers.stream().collect(Collectors.toUnmodifiableMap(Receiver::role, receiver -> receiver));
        this.clock = clock;
    }

    /** Must be called in the transaction of the act that the message tells of. */
    public void send(ServiceRole sender, Message message, ServiceRole... recipients) {
        Transactions.requireOne();
        String body = Json.MAPPER.writerFor(Message.class).writeValueAsString(message);
        for (ServiceRole recipient : recipients) {
            sql.sql("insert into exchange_messages (sender, recipient, body, sent_at) values (?, ?, ?, ?)")
                    .params(sender.toString(), recipient.toString(), body, Sql.time(clock.instant()))
                    .update();
            if (installations.current().plays(recipient)) {
                // From the text, so that the receiver gets no more than a file could carry.
                Objects.requireNonNull(receivers.get(recipient)).receive(Json.MAPPER.readValue(body, Message.class));
            }
        }
    }
}
