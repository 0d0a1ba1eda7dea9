package org.chancery.agent.pcsc;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.smartcardio.CardException;
import javax.smartcardio.CardTerminal;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipException;
import org.chancery.agent.chip.ChipException.Kind;
import org.jspecify.annotations.Nullable;

/**
 * One PC/SC reader. A thread of its own makes every call, and between calls watches the field, so that a card that is
 * changed while nobody asks is still noticed. It polls: the JDK's readers share a context, which one wait would block.
 */
public final class PcscReader implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(50);
    private static final Duration LONGEST_CALL = Duration.ofSeconds(60);

    private final CardTerminal terminal;
    private final ScheduledExecutorService thread;

    /** The card last given out, until the field is seen empty. Only the reader's thread touches it. */
    private @Nullable Connection given;

    @SuppressWarnings("FutureReturnValueIgnored") // the watch throws nothing, and ends with the thread
    private PcscReader(CardTerminal terminal) {
        this.terminal = terminal;
        this.thread = Executors.newSingleThreadScheduledExecutor(
                Thread.ofPlatform().daemon().name(terminal.getName()).factory());
        thread.scheduleWithFixedDelay(this::watch, 0, POLL.toMillis(), TimeUnit.MILLISECONDS);
    }

    /** Throws IllegalArgumentException if PC/SC is not running. */
    public static List<String> names() {
        return Terminals.all().stream().map(CardTerminal::getName).toList();
    }

    /**
     * Each by its name, or by a part that only its name has. No names mean every reader.
     *
     * @throws IllegalArgumentException if PC/SC is not running or has no such reader
     */
    public static List<PcscReader> open(List<String> names) {
        List<CardTerminal> all = Terminals.all();
        if (all.isEmpty()) {
            throw new IllegalArgumentException("the PC/SC service has no reader");
        }
        List<CardTerminal> chosen = names.isEmpty()
                ? all
                : names.stream().map(name -> Terminals.named(name, all)).toList();
        if (chosen.stream().map(CardTerminal::getName).distinct().count() < chosen.size()) {
            throw new IllegalArgumentException("one reader is named twice");
        }
        return chosen.stream().map(PcscReader::new).toList();
    }

    public String name() {
        return terminal.getName();
    }

    /**
     * Lets go of the last card, and waits for one that has not been given out since it came into the field.
     *
     * @return empty if none came in time, or if the thread was interrupted
     * @throws ChipException if the reader is gone
     */
    public Optional<ChipChannel> nextCard(Duration patience) {
        long start = System.nanoTime();
        Optional<ChipChannel> card = call(this::take);
        while (card.isEmpty() && Duration.ofNanos(System.nanoTime() - start).compareTo(patience) < 0 && pause()) {
            card = call(this::take);
        }
        return card;
    }

    @Override
    public void close() {
        try {
            run(this::release);
        } catch (ChipException expected) {
            // Closed already, or dead: there is nothing left to let go of.
        } finally {
            thread.shutdownNow();
        }
    }

    private Optional<ChipChannel> take() {
        release();
        if (!look() || given != null) {
            return Optional.empty();
        }
        given = new Connection(terminal);
        return Optional.of(new Channel(given, given.virtual()));
    }

    private void release() {
        if (given != null) {
            given.release();
        }
    }

    /** Whether a card is in the field. */
    private boolean look() {
        boolean present;
        try {
            present = terminal.isCardPresent();
        } catch (CardException e) {
            throw Terminals.explain(e);
        }
        if (!present && given != null) {
            if (given.isHeld()) {
                given.lose(new ChipException(Kind.LINK_LOST, "the card left the reader"));
            }
            given = null;
        }
        return present;
    }

    private void watch() {
        try {
            if (given != null) {
                look();
            }
        } catch (ChipException expected) {
            // The next call meets the same failure, and has a caller to tell.
        }
    }

    private void run(Runnable act) {
        call(() -> {
            act.run();
            return act;
        });
    }

    /** An interrupt does not cut it short, as the command's fate would be unknown. */
    private <T> T call(Supplier<T> act) {
        try {
            return CompletableFuture.supplyAsync(act, thread)
                    .orTimeout(LONGEST_CALL.toSeconds(), TimeUnit.SECONDS)
                    .join();
        } catch (RejectedExecutionException e) {
            throw new ChipException(Kind.ENCODER_DEAD, "the reader is closed");
        } catch (CompletionException e) {
            if (e.getCause() instanceof RuntimeException failure) {
                throw failure;
            }
            thread.shutdownNow();
            throw new ChipException(Kind.ENCODER_DEAD, "the reader does not answer, or another program holds its card");
        }
    }

    private static boolean pause() {
        try {
            Thread.sleep(POLL);
            return true;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private final class Channel implements ChipChannel {
        private final Connection connection;
        private final boolean virtual;

        Channel(Connection connection, boolean virtual) {
            this.connection = connection;
            this.virtual = virtual;
        }

        @Override
        public byte[] transmit(byte[] command) {
            return call(() -> connection.transmit(command));
        }

        @Override
        public void reset() {
            run(connection::reset);
        }

        @Override
        public boolean virtual() {
            return virtual;
        }
    }
}
