package org.chancery.service.batch.intake;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.intake.internal.scratch.Pieces;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Problem;
import org.chancery.service.database.Chore;
import org.chancery.service.database.Cipherbox;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.springframework.context.annotation.Bean;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Keeps a person's files between their preview and their sending, so that what was checked is what is sent, by any
 * replica. They are encrypted under a key that only their {@link Ticket} holds.
 */
@Component
public final class Uploads {
    public static final long MOST_BYTES = 2L << 30;

    private static final Duration KEPT = Duration.ofHours(1);
    private static final int PIECE = 1 << 20;

    private final JdbcClient sql;
    private final Clock clock;

    Uploads(JdbcClient sql, Clock clock) {
        this.sql = sql;
        this.clock = clock;
    }

    public Arrival receive(Caller.Human owner) {
        return new Arrival(owner);
    }

    /** Reading throws a {@link Problem} if the upload is no longer kept. */
    public InputStream open(Ticket ticket, Caller.Human owner) {
        var box = new Cipherbox(ticket.key());
        return new Pieces() {
            private int place;

            @Override
            protected byte[] nextPiece() {
                return (long) place * PIECE >= ticket.length() ? new byte[0] : piece(ticket, place++, box, owner);
            }
        };
    }

    /** A person has one batch under way, which bounds what is kept. */
    public void keepOnly(List<Ticket> tickets, Caller.Human owner) {
        sql.sql("delete from batch_uploads where person_id = ? and id <> all (?::uuid[])")
                .param(owner.id())
                .param(tickets.stream().map(Ticket::id).toArray(UUID[]::new))
                .update();
    }

    @Bean
    Chore forgetUploads() {
        return new Chore(
                "forget-uploads",
                Duration.ofMinutes(10),
                () -> sql.sql("delete from batch_uploads where received_at <= ?")
                        .param(Sql.time(clock.instant().minus(KEPT)))
                        .update());
    }

    private byte[] piece(Ticket ticket, int place, Cipherbox box, Caller.Human owner) {
        byte[] encrypted = sql.sql("select encrypted from batch_uploads where id = ? and place = ? and person_id = ?")
                .params(ticket.id(), place, owner.id())
                .query(Row.as(row -> row.bytes("encrypted")))
                .optional()
                .orElseThrow(Uploads::gone);
        try {
            return box.decrypt(binding(place), encrypted);
        } catch (IllegalStateException wrongKey) {
            throw gone();
        }
    }

    /** Each upload has a key of its own, so a piece is bound only to its place. */
    private static UUID binding(int place) {
        return new UUID(0, place);
    }

    private static Problem gone() {
        return new Problem(
                HttpStatus.GONE,
                "The files are no longer kept: an hour has passed, or you have uploaded others since. Choose them again.");
    }

    /** An upload as it comes in. What goes past the limit is dropped, since a browser reads no answer until it has sent all. */
    public final class Arrival extends OutputStream {
        private final UUID id = Ids.next();
        private final byte[] key = Cipherbox.random(Cipherbox.KEY_BYTES);
        private final ByteArrayOutputStream pending = new ByteArrayOutputStream();
        private final Caller.Human owner;
        private long length;
        private int place;

        private Arrival(Caller.Human owner) {
            this.owner = owner;
        }

        @Override
        public void write(int one) {
            write(new byte[] {(byte) one}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int count) {
            length += count;
            for (int done = 0; done < count && length <= MOST_BYTES; ) {
                int part = Math.min(count - done, PIECE - pending.size());
                pending.write(bytes, offset + done, part);
                done += part;
                if (pending.size() == PIECE) {
                    store();
                }
            }
        }

        /** Empty if it was too large. */
        public Optional<Ticket> finish(String label) {
            if (length > MOST_BYTES) {
                return Optional.empty();
            }
            if (pending.size() > 0) {
                store();
            }
            return Optional.of(new Ticket(id, length, key, label));
        }

        private void store() {
            sql.sql("insert into batch_uploads (id, place, person_id, received_at, encrypted) values (?, ?, ?, ?, ?)")
                    .params(id, place, owner.id(), Sql.time(clock.instant()))
                    .param(new Cipherbox(key).encrypt(binding(place), pending.toByteArray()))
                    .update();
            pending.reset();
            place++;
        }
    }
}
