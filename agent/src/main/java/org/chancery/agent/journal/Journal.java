package org.chancery.agent.journal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.chancery.client.Encoding.Outcome;

/** An agent's memory from one start to the next. A failure of the disk is an {@link UncheckedIOException}. */
public interface Journal extends AutoCloseable {

    /** How one chip ended. */
    record Entry(UUID chip, Outcome outcome) {}

    /** What the service knows the agent by. */
    UUID id();

    /** The entries that were recorded and not forgotten. One that cannot be read is set aside, with a warning. */
    List<Entry> pending(Consumer<String> warnings);

    /** Returns once the entry would outlast a loss of power. It replaces an earlier one for that chip. */
    void record(Entry entry);

    void forget(UUID chip);

    @Override
    void close();

    /** Makes the folder if need be, and keeps other agents out of it until it is closed. */
    static Journal in(Path folder) throws IOException {
        return new FolderJournal(folder);
    }

    /** For an agent whose chips end with its process, and so has nothing to remember. */
    static Journal none() {
        return new NoJournal(UUID.randomUUID());
    }
}
