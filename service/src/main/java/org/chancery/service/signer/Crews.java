package org.chancery.service.signer;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.chancery.keys.SigningKey;
import org.chancery.service.vault.Vaults;

/**
 * The threads that put chunks to the vaults. Chunks for the same vaults share one crew and are signed in the order of
 * their coming, each on all the sessions: so the first is done early, and a batch's end leaves no session idle.
 */
final class Crews {
    private static final int CORES = Runtime.getRuntime().availableProcessors();
    private static final int IDLE_SECONDS = 10;

    private final Map<Workplace, Executor> crews = new ConcurrentHashMap<>();

    private record Workplace(List<String> vaults, int callsAtOnce, boolean urgent) {}

    /** Urgent work has a crew of its own, and so stands in no queue behind other chunks. */
    Executor of(Team team, List<SigningKey> keys, boolean urgent) {
        List<String> vaults = team.members().stream()
                .flatMap(ds -> ds.key().vaults().stream())
                .map(Vaults.Registered::name)
                .toList();
        // A hybrid is with one vault at a time. More calls would only queue at the narrower, ahead of single documents.
        int callsAtOnce = keys.size()
                * keys.stream().mapToInt(SigningKey::callsAtOnce).min().orElseThrow();
        return crews.computeIfAbsent(new Workplace(vaults, callsAtOnce, urgent), Crews::hire);
    }

    /** A thread for each session, and one for each core to lint and verify meanwhile. They end when they are idle. */
    private static Executor hire(Workplace place) {
        int threads = place.callsAtOnce() + CORES;
        var crew = new ThreadPoolExecutor(
                threads,
                threads,
                IDLE_SECONDS,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                Thread.ofPlatform().name("signing-", 1).daemon().factory());
        crew.allowCoreThreadTimeOut(true);
        return crew;
    }
}
