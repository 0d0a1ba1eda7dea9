package org.chancery.agent.chip;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Counts what passes over a channel, stage by stage. */
final class Meter implements ChipChannel {
    private final ChipChannel chip;
    private final List<Reading.Stage> stages = new ArrayList<>();
    private int apdus;
    private long sent;
    private long received;
    private long start = System.nanoTime();

    Meter(ChipChannel chip) {
        this.chip = chip;
    }

    @Override
    public byte[] transmit(byte[] command) {
        byte[] response = chip.transmit(command);
        apdus++;
        sent += command.length;
        received += response.length;
        return response;
    }

    /** The clock starts again, so that it leaves out the time in which JMRTD sets itself up. */
    @Override
    public void reset() {
        start = System.nanoTime();
        chip.reset();
    }

    /** Books all since the last stage under this name. */
    void endStage(String name) {
        long now = System.nanoTime();
        stages.add(new Reading.Stage(name, apdus, sent, received, Duration.ofNanos(now - start)));
        apdus = 0;
        sent = 0;
        received = 0;
        start = now;
    }

    List<Reading.Stage> stages() {
        return List.copyOf(stages);
    }
}
