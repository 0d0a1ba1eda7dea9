package org.chancery.service.logging;

import com.github.kagkarlsson.scheduler.CurrentlyExecuting;
import com.github.kagkarlsson.scheduler.event.AbstractSchedulerListener;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.RecurringTask;
import org.chancery.service.batch.BatchSigned;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.springframework.stereotype.Component;
import org.springframework.transaction.event.TransactionalEventListener;

/** Marks what background work logs with its task, and with what it works on, such as a batch's id and a chunk. */
@Component
final class TaskLog extends AbstractSchedulerListener {
    private static final Logger LOG = LoggerFactory.getLogger(TaskLog.class);

    private static final String TASK = "task";
    private static final String ITEM = "item";

    @Override
    public void onExecutionStart(CurrentlyExecuting running) {
        TaskInstance<?> task = running.getTaskInstance();
        MDC.clear();
        MDC.put(TASK, task.getTaskName());
        if (!task.getId().equals(RecurringTask.INSTANCE)) {
            MDC.put(ITEM, task.getId());
        }
    }

    /** The scheduler has logged any failure by now. */
    @Override
    public void onExecutionComplete(ExecutionComplete done) {
        MDC.remove(TASK);
        MDC.remove(ITEM);
    }

    @TransactionalEventListener
    void signed(BatchSigned event) {
        LOG.atInfo().addKeyValue("batch", event.batch()).log("The batch {} is signed", event.batch());
    }
}
