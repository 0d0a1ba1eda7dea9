package org.chancery.agent.journal;

import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;

/** Keeps nothing. */
record NoJournal(UUID id) implements Journal {
    @Override
    public List<Entry> pending(Consumer<String> warnings) {
        return List.of();
    }

    @Override
    public void record(Entry entry) {}

    @Override
    public void forget(UUID chip) {}

    @Override
    public void close() {}
}
