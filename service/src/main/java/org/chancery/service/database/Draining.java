package org.chancery.service.database;

import com.github.kagkarlsson.scheduler.Scheduler;
import org.springframework.context.event.ContextClosedEvent;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;

/** Whether this replica is stopping. Long work asks between its steps, stores what it has, and leaves the rest to the others. */
@Component
public final class Draining {
    private volatile boolean begun;

    public boolean begun() {
        return begun;
    }

    /** Before the web server waits for its requests, and before any part is closed. */
    @EventListener
    void begin(ContextClosedEvent closing) {
        closing.getApplicationContext().getBeansOfType(Scheduler.class).values().forEach(Scheduler::pause);
        begun = true;
    }
}
