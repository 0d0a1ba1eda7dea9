package org.chancery.service.database;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerBuilder;
import com.github.kagkarlsson.scheduler.event.SchedulerListener;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import com.github.kagkarlsson.scheduler.task.helper.RecurringTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.github.kagkarlsson.scheduler.task.schedule.FixedDelay;
import java.time.Duration;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;

/** Runs the tasks that the features declare as beans, once per cluster, and again if their process dies. */
@Configuration(proxyBeanMethods = false)
class Scheduling {
    // More threads than cores, so that one can sign while another waits for its commit.
    private static final int THREADS = Runtime.getRuntime().availableProcessors() + 2;

    @Bean(destroyMethod = "stop")
    Scheduler scheduler(
            DataSource database,
            ClusterTime time,
            List<CustomTask<?>> onDemand,
            List<Chore> chores,
            List<SchedulerListener> listeners) {
        List<RecurringTask<Void>> recurring = chores.stream()
                .map(chore -> Tasks.recurring(chore.name(), FixedDelay.of(chore.every()))
                        .execute((_, _) -> chore.work().run()))
                .toList();
        // The proxy lets a task be scheduled in the transaction that stores its work.
        SchedulerBuilder builder = Scheduler.create(
                        new TransactionAwareDataSourceProxy(database), List.<Task<?>>copyOf(onDemand))
                .startTasks(recurring)
                .clock(time::now)
                .threads(THREADS)
                .pollUsingLockAndFetch(1.0, 2.0)
                .pollingInterval(Duration.ofSeconds(1))
                .heartbeatInterval(Duration.ofSeconds(3))
                .missedHeartbeatsLimit(5)
                .shutdownMaxWait(Duration.ofSeconds(10))
                .enablePriority();
        listeners.forEach(builder::addSchedulerListener);
        return builder.build();
    }
}
