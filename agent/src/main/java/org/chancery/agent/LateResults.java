package org.chancery.agent;

import java.io.UncheckedIOException;
import java.util.List;
import org.chancery.agent.chip.ChipException;
import org.chancery.agent.hotfolder.HotFolder;
import org.chancery.agent.hotfolder.JobId;
import org.chancery.icao.lds.DocumentFiles;

/** Results that came after their agent had stopped waiting, or had died. Each may end a doubt. */
record LateResults(List<Machine> machines, Outbox outbox, Shift shift) {

    void collect() {
        for (Machine machine : machines) {
            try {
                machine.folder().late(machine.patience()).forEach(id -> collect(machine.folder(), id));
            } catch (UncheckedIOException e) {
                shift.warnOnce(machine.name() + ": " + MachineHead.fault(e));
            }
        }
    }

    private void collect(HotFolder folder, JobId id) {
        folder.result(id).ifPresent(answer -> {
            Result result = MachineHead.judge(answer, readBack -> requireFilesOf(id, readBack));
            outbox.put(id.chip(), result.outcome().withSerial(answer.serial()));
            folder.clear(id);
            shift.note("A late result for the chip " + id.chip() + ": "
                    + result.outcome().state() + ".");
        });
    }

    /** The job's files passed passive authentication before they went out, so the same bytes need not again. */
    private static void requireFilesOf(JobId id, DocumentFiles readBack) {
        if (!id.isOf(readBack)) {
            throw new ChipException(ChipException.Kind.DAMAGED, "the read-back differs from the job's files");
        }
    }
}
