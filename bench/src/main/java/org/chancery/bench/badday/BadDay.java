package org.chancery.bench.badday;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.chancery.client.Batches;

/** Strikes a running batch with one fault after another, and checks the recovery from each. */
public final class BadDay {
    // Leaves room for a recovery that lets the batch run past the next fault's point.
    private static final double SHARE_WITH_FAULTS = 0.85;
    private static final Duration SLOW_SIGNATURE = Duration.ofMillis(300);

    private final Plan plan;
    private final Site site;
    private final Clients clients;
    private final Receipts receipts;
    private final Strikes strikes;
    private final RandomGenerator random;
    private final Checker checker = new Checker(new SodJudge()::verified);
    private final Order order;
    private UUID batch;

    private BadDay(Plan plan, Site site, Clients clients, Receipts receipts, String token) throws InterruptedException {
        this.plan = plan;
        this.site = site;
        this.clients = clients;
        this.receipts = receipts;
        random = new SplittableRandom(plan.seed());
        strikes = new Strikes(site, clients, token, random);
        order = clients.order(plan.documents());
        batch = clients.submit(order, 1);
    }

    /** Needs the plan's {@link SmallDisk} mounted, and the test tokens in its folder of vaults. */
    public static Outcome run(Plan plan, Consumer<Outcome.Blow> progress) throws IOException, InterruptedException {
        var receipts = new Receipts();
        try (var site = new Site(plan)) {
            Runtime.getRuntime()
                    .addShutdownHook(new Thread(() -> site.replicas().forEach(Replica::kill)));
            String token = site.open();
            try (var clients = new Clients(site.replicas(), token, receipts)) {
                return new BadDay(plan, site, clients, receipts, token).live(progress);
            }
        }
    }

    private Outcome live(Consumer<Outcome.Blow> progress) throws IOException, InterruptedException {
        var blows = new ArrayList<Outcome.Blow>();
        clients.openCounters();
        try {
            for (Fault fault : Fault.shuffled(plan.faults(), random)) {
                awaitPoint(blows.size());
                blows.add(suffer(blows.size() + 1, fault));
                progress.accept(blows.getLast());
            }
            runOut();
            takeStock();
            return outcome(blows, List.of());
        } catch (Patience.Exhausted stuck) {
            return outcome(
                    blows,
                    List.of(new Breach(
                            Breach.Promise.RECOVERS, "After " + blows.size() + " faults. " + stuck.getMessage(), 1)));
        }
    }

    /** Each fault has a stretch of the batch, and strikes at a seeded point in it. */
    private void awaitPoint(int stretch) throws IOException, InterruptedException {
        double point = (stretch + random.nextDouble()) * plan.documents() * SHARE_WITH_FAULTS / plan.faults();
        site.token().delay(Duration.ZERO);
        Thread.sleep(random.nextInt(200));
        Patience.await(
                "the token goes on signing",
                () -> site.token().ledger().size() >= point
                        || clients.batch(batch).signedAt() != null);
    }

    private Outcome.Blow suffer(int number, Fault fault) throws IOException, InterruptedException {
        int before = signed();
        // Or the other replica would finish the batch while one starts again.
        site.token().delay(SLOW_SIGNATURE);
        String what = strikes.strike(fault, batch);
        long start = System.nanoTime();
        recover(fault);
        double seconds = (System.nanoTime() - start) / 1e9;
        site.token().delay(SLOW_SIGNATURE);
        takeStock();
        List<Breach> breaches = checker.check(
                receipts.fresh(), ask(Books::read), site.token().ledger().fresh());
        return new Outcome.Blow(number, fault, what, before, seconds, checker.released(), breaches);
    }

    private void recover(Fault fault) throws IOException, InterruptedException {
        int before = signed();
        for (Replica replica : site.replicas()) {
            Patience.await(
                    replica + " is ready and signs, after " + fault, () -> replica.isReady() && clients.signs(replica));
        }
        site.token().delay(Duration.ZERO);
        Patience.await(
                "the batch moves on, after " + fault, () -> clients.batch(batch).signed() > before);
    }

    /** What the audit trail holds by now must come into its chain, and no replica may have ended by itself. */
    private void takeStock() throws IOException, InterruptedException {
        long last = ask(Books::lastRecord);
        Patience.await("the audit trail is sealed", () -> ask(database -> Books.isSealedUpTo(database, last)));
        site.replicas().stream()
                .filter(Replica::hasCrashed)
                .forEach(replica -> receipts.failed("The " + replica + " ended by itself"));
    }

    /** How far the batch has come. On a day with many faults for its size, another follows it. */
    private int signed() throws InterruptedException {
        Batches.Batch now = clients.batch(batch);
        if (now.signed() < now.documents()) {
            return now.signed();
        }
        batch = clients.submit(clients.order(Math.min(plan.documents(), 2000)), 2);
        return 0;
    }

    /** Patient for as long as documents keep coming. */
    private void runOut() throws IOException, InterruptedException {
        site.token().delay(Duration.ZERO);
        while (!clients.finish()) {
            long before = site.token().ledger().size();
            Patience.await(
                    "every document reaches its client",
                    () -> clients.finish() || site.token().ledger().size() > before + 100);
        }
    }

    private Outcome outcome(List<Outcome.Blow> blows, List<Breach> stuck) throws IOException {
        Receipts.Fresh last = receipts.fresh();
        Books books = ask(Books::read);
        List<Ledger.Entry> ledger = site.token().ledger().fresh();
        var breaches = new ArrayList<>(stuck);
        breaches.addAll(stuck.isEmpty() ? checker.checkEnd(last, books, ledger) : checker.check(last, books, ledger));
        List<Ledger.Entry> signatures =
                books.signers().stream().flatMap(checker::signaturesOf).toList();
        long spoiled = signatures.stream().filter(Ledger.Entry::spoiled).count();
        return new Outcome(
                plan.seed(),
                blows,
                checker.released(),
                signatures.size(),
                spoiled,
                books.signers().size(),
                checker.shares(order),
                books.chain().size(),
                breaches);
    }

    private interface Question<T> {
        T answer(Connection database) throws SQLException;
    }

    private <T> T ask(Question<T> question) {
        try (Connection database = site.connect()) {
            return question.answer(database);
        } catch (SQLException e) {
            throw new IllegalStateException("The checker cannot read the database: " + e.getMessage(), e);
        }
    }
}
