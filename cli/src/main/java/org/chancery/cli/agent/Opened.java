package org.chancery.cli.agent;

import java.util.ArrayDeque;
import java.util.Deque;

/** What a command has opened, to be closed in the reverse order. */
final class Opened implements AutoCloseable {
    private final Deque<Runnable> closings = new ArrayDeque<>();

    void add(Runnable closing) {
        closings.push(closing);
    }

    @Override
    public void close() {
        closings.forEach(Runnable::run);
    }
}
