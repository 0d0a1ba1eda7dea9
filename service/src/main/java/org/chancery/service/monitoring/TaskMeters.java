package org.chancery.service.monitoring;

import com.github.kagkarlsson.scheduler.event.AbstractSchedulerListener;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import org.chancery.service.api.Meters;
import org.chancery.service.api.Words;
import org.springframework.stereotype.Component;

/** Counts the chores, chunks and deliveries that this replica ran. */
@Component
final class TaskMeters extends AbstractSchedulerListener {
    private final Counter runs;

    TaskMeters(PrometheusRegistry registry) {
        runs = Meters.counter("chancery_task_runs_total", "Runs of background work.")
                .labelNames("task", "result")
                .register(registry);
    }

    @Override
    public void onExecutionComplete(ExecutionComplete done) {
        runs.labelValues(done.getExecution().getTaskName(), Words.of(done.getResult()))
                .inc();
    }
}
