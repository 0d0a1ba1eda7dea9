package org.chancery.service.monitoring;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.chancery.service.vault.Vaults;
import org.springframework.boot.availability.ApplicationAvailability;
import org.springframework.boot.availability.ReadinessState;
import org.springframework.stereotype.Component;

/** Whether this replica should be sent work: it has started, is not stopping, and its database and vaults answer. */
@Component
public final class Readiness {
    private static final Duration SERVES = Duration.ofSeconds(2);
    private static final Duration PATIENCE = Duration.ofSeconds(5);
    // Kubernetes gives a probe one second, unless told otherwise.
    private static final Duration WAIT = Duration.ofMillis(700);

    private final Vaults vaults;
    private final ApplicationAvailability availability;
    private final Sample<List<Vaults.Registered>> database;
    private final Map<Vaults.Registered, Sample<Vaults.Health>> samples = new ConcurrentHashMap<>();

    private volatile List<Vaults.Registered> inUse = List.of();
    private volatile Set<String> leftOut = Set.of();
    private volatile boolean started;

    Readiness(Vaults vaults, ApplicationAvailability availability) {
        this.vaults = vaults;
        this.availability = availability;
        this.database = new Sample<>("the database", SERVES, PATIENCE, vaults::inUse);
    }

    /** @param vaults whether each answers, of those that hold a live key and open by themselves */
    record State(boolean ready, boolean database, Map<String, Boolean> vaults) {}

    /** The start is complete. The vaults that it left out are not waited for, so that officers can get in to replace them. */
    public void begin(Set<String> absentVaults) {
        leftOut = Set.copyOf(absentVaults);
        started = true;
    }

    public boolean ready() {
        return accepting() && state().ready();
    }

    /** Where the database has only just fallen silent, this waits to be sure. */
    public boolean databaseAway() {
        return database.by(System.nanoTime() + WAIT.toNanos()).isEmpty()
                || database.by(System.nanoTime() + PATIENCE.toNanos()).isEmpty();
    }

    State state() {
        long deadline = System.nanoTime() + WAIT.toNanos();
        Optional<List<Vaults.Registered>> listed = database.by(deadline);
        listed.ifPresent(list -> inUse = list);
        Map<String, Boolean> answers = started ? answers(inUse, deadline) : Map.of();
        boolean vaultsAnswer =
                answers.entrySet().stream().allMatch(vault -> vault.getValue() || leftOut.contains(vault.getKey()));
        return new State(accepting() && listed.isPresent() && vaultsAnswer, listed.isPresent(), answers);
    }

    private boolean accepting() {
        return started && availability.getReadinessState() == ReadinessState.ACCEPTING_TRAFFIC;
    }

    private Map<String, Boolean> answers(List<Vaults.Registered> asked, long deadline) {
        asked.forEach(vault -> sample(vault).renew());
        var answers = new TreeMap<String, Boolean>();
        for (Vaults.Registered vault : asked) {
            Vaults.Health health = sample(vault).by(deadline).orElse(Vaults.Health.AWAY);
            if (health != Vaults.Health.CLOSED) {
                answers.put(vault.name(), health == Vaults.Health.ANSWERING);
            }
        }
        return answers;
    }

    private Sample<Vaults.Health> sample(Vaults.Registered vault) {
        return samples.computeIfAbsent(
                vault,
                _ -> new Sample<>(
                        "the vault " + vault.name(),
                        SERVES,
                        PATIENCE,
                        () -> leftOut.contains(vault.name()) ? vaults.health(vault) : vaults.probe(vault)));
    }
}
