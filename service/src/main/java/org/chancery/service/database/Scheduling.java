package org.chancery.service.database;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerBuilder;
import com.github.kagkarlsson.scheduler.event.SchedulerListener;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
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
import org.springframework.context.annotation.Primary;
import org.springframework.jdbc.datasource.TransactionAwareDataSourceProxy;

/** Runs the tasks that the features declare as beans, once per cluster, and again if their process dies. */
@Configuration(proxyBeanMethods = false)
class Scheduling {
    // More threads than cores, so that one can sign while another waits for its commit.
    private static final int TASK_THREADS = Runtime.getRuntime().availableProcessors() + 2;
    private static final int CHORE_THREADS = 3;

    private final DataSource database;
    private final ClusterTime time;
    private final List<SchedulerListener> listeners;

    Scheduling(DataSource database, ClusterTime time, List<SchedulerListener> listeners) {
        // The proxy lets a task be scheduled in the transaction that stores its work.
        this.database = new TransactionAwareDataSourceProxy(database);
        this.time = time;
        this.listeners = listeners;
    }

    @Primary
    @Bean(destroyMethod = "stop")
    Scheduler scheduler(List<CustomTask<?>> onDemand) {
        return build(Scheduler.create(database, List.<Task<?>>copyOf(onDemand))
                .threads(TASK_THREADS)
                .enablePriority());
    }

    /** Apart from the tasks, since the chunks of a slow token can hold every thread for minutes. */
    @Bean(destroyMethod = "stop")
    Scheduler choreScheduler(List<Chore> chores) {
        List<RecurringTask<Void>> recurring = chores.stream()
                .map(chore -> Tasks.recurring(chore.name(), FixedDelay.of(chore.every()))
                        .execute((_, _) -> chore.work().run()))
                .toList();
        return build(Scheduler.create(database)
                .tableName("scheduled_chores")
                .startTasks(recurring)
                .threads(CHORE_THREADS));
    }

    private Scheduler build(SchedulerBuilder builder) {
        listeners.forEach(builder::addSchedulerListener);
        return builder.clock(time::now)
                // Select, then update. In the library's single statement PostgreSQL may run the limited subquery again
                // for each row, once it has seen the table empty, and one replica then takes a whole batch.
                .jdbcCustomization(new PostgreSqlJdbcCustomization(true, false))
                // No more than there are free threads: work that waits for one gets no heartbeat, and is taken for
                // dead.
                .pollUsingLockAndFetch(0.999, 1.0)
                .pollingInterval(Duration.ofSeconds(1))
                .heartbeatInterval(Duration.ofSeconds(3))
                .missedHeartbeatsLimit(5)
                .shutdownMaxWait(Duration.ofSeconds(5))
                .build();
    }
}
