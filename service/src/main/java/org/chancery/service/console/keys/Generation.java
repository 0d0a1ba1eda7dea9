package org.chancery.service.console.keys;

import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.chancery.service.console.Screen;
import org.chancery.service.csca.ActivationCeremony;
import org.chancery.service.csca.CscaKey;
import org.jspecify.annotations.Nullable;

/** One CSCA key, and the stage that its rollover has reached. */
public record Generation(CscaKey key, Decoded root) implements Screen {
    /** The stages that lead to use, in order. */
    public List<Stage> stages() {
        return List.of(
                new Stage("Made", key.root().certificate().validity().notBefore()),
                new Stage("Backed up", key.backedUpAt()),
                new Stage("Other states notified", key.notifiedAt()),
                new Stage("Active", key.activatedAt()));
    }

    public record Stage(String title, @Nullable Instant reachedAt) {}

    public boolean needsBackup() {
        return key.state() == CscaKey.State.GENERATED
                || (key.state() == CscaKey.State.ACTIVE && key.backedUpAt() == null);
    }

    public Instant noticeEnds() {
        return Objects.requireNonNull(key.notifiedAt()).plus(ActivationCeremony.NOTICE);
    }
}
