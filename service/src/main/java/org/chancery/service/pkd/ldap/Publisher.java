package org.chancery.service.pkd.ldap;

import com.unboundid.ldap.sdk.LDAPException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.chancery.icao.ldif.internal.PkdLayout;
import org.chancery.keys.VaultException;
import org.chancery.service.database.Chore;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Watch;
import org.chancery.service.pkd.Directory;
import org.chancery.service.pkd.Publications;
import org.chancery.service.store.Store;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;

/** Fills each directory's queue from the store, and delivers it in order. One that is down holds no other up. */
@Component
final class Publisher implements Watch {
    private static final Duration PATIENCE = Duration.ofMinutes(15);
    /** Then the other directories have their turn. */
    private static final int MOST_AT_ONCE = 5_000;

    private final Targets targets;
    private final ChangeQueue queue;
    private final Publications publications;
    private final Store store;
    private final Installations installations;
    private final Clock clock;
    private final Directory directory;

    Publisher(
            Targets targets,
            ChangeQueue queue,
            Publications publications,
            Store store,
            Installations installations,
            Clock clock,
            Directory directory) {
        this.targets = targets;
        this.queue = queue;
        this.publications = publications;
        this.store = store;
        this.installations = installations;
        this.clock = clock;
        this.directory = directory;
    }

    @Bean
    Chore publishToDirectories() {
        return new Chore("publish-to-directories", Duration.ofSeconds(5), this::publish);
    }

    @Override
    public List<Warning> warnings(Instant now) {
        return targets.statuses().stream()
                .flatMap(status -> warning(status, now).stream())
                .toList();
    }

    private synchronized void publish() {
        // A restored database would put an older CRL in the place of a newer.
        if (!directory.isCurrent()) {
            return;
        }
        for (Target target : targets.all()) {
            fill(target);
            if (target.isDue(clock.instant()) && !queue.next(target.id()).isEmpty()) {
                attempt(target);
            }
        }
    }

    /** The version is read first: what changes meanwhile is then found by the next round. */
    private void fill(Target target) {
        UUID version = store.version();
        if (!version.equals(target.queuedVersion())) {
            UUID mark = targets.markFilling(target);
            var layout = new PkdLayout(target.address().base());
            queue.fill(target.id(), layout.entries(publications.objects(target.edition(), target.reach())));
            targets.filled(target, mark, version);
        }
    }

    private void attempt(Target target) {
        try (Session session = Session.open(target.address(), targets.password(target))) {
            int count = 0;
            for (List<Change> next = queue.next(target.id());
                    !next.isEmpty() && count < MOST_AT_ONCE;
                    next = queue.next(target.id())) {
                for (Change change : next) {
                    deliver(session, change, target);
                }
                count += next.size();
            }
            targets.delivered(target, count, clock.instant());
        } catch (LDAPException e) {
            targets.failed(target, Session.explain(e), clock.instant());
        } catch (VaultException e) {
            targets.failed(target, "its password cannot be unsealed: " + e.getMessage(), clock.instant());
        }
    }

    /** One foreign oddity must not keep the next CRL from the borders. Nothing of the state's own is ever passed over. */
    private void deliver(Session session, Change change, Target target) throws LDAPException {
        try {
            session.apply(change);
            queue.done(change);
        } catch (LDAPException e) {
            String ownTree = "c=" + installations.current().country() + ",dc=data,"
                    + target.address().base();
            if (!Session.isAboutTheEntry(e)
                    || !change.dn().startsWith("cn=")
                    || change.dn().endsWith(ownTree)) {
                throw e;
            }
            queue.setAside(change, change.dn() + ": " + Session.explain(e));
        }
    }

    private static Optional<Warning> warning(Targets.Status status, Instant now) {
        Instant since = status.waitingSince();
        String reason = status.error() == null ? "" : " (" + status.error() + ")";
        if (since != null && (status.retryAt() != null || now.isAfter(since.plus(PATIENCE)))) {
            String message =
                    "The directory '%s' is behind by %d changes%s.".formatted(status.name(), status.waiting(), reason);
            return Optional.of(new Warning("directory-behind", message, since));
        }
        if (status.refused() > 0) {
            String message = "The directory '%s' has refused %d foreign entries%s."
                    .formatted(status.name(), status.refused(), reason);
            return Optional.of(new Warning("directory-refuses", message, null));
        }
        return Optional.empty();
    }
}
