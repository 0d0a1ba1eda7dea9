package org.chancery.agent.pcsc;

import java.io.IOException;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.chancery.agent.chip.ChipChannel;

/** The hand that puts virtual chips into one of vpcd's readers, and takes them out again. */
public record Feeder(int port) {
    /** That of vpcd's first reader. Each further reader has the next. */
    public static final int FIRST_PORT = 35_963;

    private static final Duration POLL = Duration.ofMillis(50);
    private static final Duration SILENCE = Duration.ofSeconds(2);
    private static final Duration TIME_TO_NOTICE = Duration.ofSeconds(5);
    private static final int MOST_INSERTIONS = 3;

    /** pcscd looks at the reader every 400 ms, and must find it empty between two cards. */
    private static final Duration GAP = Duration.ofSeconds(1);

    /** Returns when a program has used the chip and let go of it, or the chip has failed, and the reader is empty. */
    public void feed(ChipChannel chip, Runnable onceIn) throws IOException, InterruptedException {
        try (VpcdCard card = insert(chip)) {
            onceIn.run();
            await(() -> !card.isInReader() || card.isDone(SILENCE));
        }
        Thread.sleep(GAP);
    }

    /** Leaves the chip in the reader, until the thread is interrupted or pcscd ends. */
    public void leave(ChipChannel chip, Runnable onceIn) throws IOException, InterruptedException {
        try (VpcdCard card = insert(chip)) {
            onceIn.run();
            await(() -> !card.isInReader());
        }
        throw new IOException("the reader on port " + port + " has gone");
    }

    /** Again if need be: a pcscd that missed the gap takes the new card for the old one. */
    VpcdCard insert(ChipChannel chip) throws IOException, InterruptedException {
        for (int insertion = 0; insertion < MOST_INSERTIONS; insertion++) {
            VpcdCard card = VpcdCard.insert(port, chip);
            long start = System.nanoTime();
            try {
                await(() -> card.wasNoticed() || System.nanoTime() - start > TIME_TO_NOTICE.toNanos());
                if (card.wasNoticed()) {
                    return card;
                }
            } catch (InterruptedException e) {
                card.close();
                throw e;
            }
            card.close();
            Thread.sleep(GAP);
        }
        throw new IOException("the reader on port " + port + " takes no card: it may hold one already");
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(POLL);
        }
    }
}
