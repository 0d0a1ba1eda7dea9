package org.chancery.agent;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.chancery.agent.chip.ChipException;
import org.chancery.agent.hotfolder.HotFolder;
import org.chancery.agent.hotfolder.JobFile;
import org.chancery.agent.hotfolder.JobId;
import org.chancery.agent.hotfolder.ResultFile;
import org.chancery.client.Agents;
import org.chancery.client.Encoding;
import org.chancery.icao.lds.DocumentFiles;
import org.jspecify.annotations.Nullable;

/** One job at a time in a machine's hot folder. */
final class MachineHead implements Head {
    private static final Duration FIRST_POLL = Duration.ofMillis(10);
    private static final Duration SLOWEST_POLL = Duration.ofMillis(200);

    // For the chip in hand, once the agent is told to stop.
    private static final Duration GRACE = Duration.ofSeconds(30);

    private final Machine machine;
    private final HotFolder folder;
    private final String name;
    private final Shift shift;

    MachineHead(Machine machine, int number, Shift shift) {
        this.machine = machine;
        this.folder = machine.folder();
        this.name = machine.name() + "-" + number;
        this.shift = shift;
    }

    @Override
    public Agents.NewEncoder description() {
        return new Agents.NewEncoder(name, "hot-folder", machine.profile());
    }

    @Override
    public Optional<Blank> prepare(Job job) {
        try {
            folder.requireUsable();
        } catch (UncheckedIOException e) {
            throw new Broken(fault(e));
        }
        return Optional.of(new Blank() {
            @Override
            public @Nullable String serial() {
                return null;
            }

            @Override
            public void write(UUID chip, BiConsumer<Result, @Nullable String> record) {
                run(JobId.of(chip, job.files()), job, record);
            }
        });
    }

    /** {@code check} throws a {@link ChipException} at a wrong read-back. */
    static Result judge(ResultFile answer, Consumer<DocumentFiles> check) {
        try {
            return switch (answer) {
                case ResultFile.Encoded encoded when encoded.readBack().isEmpty() -> new Result.Unverified();
                case ResultFile.Encoded encoded -> {
                    DocumentFiles readBack = encoded.readBack().orElseThrow();
                    check.accept(readBack);
                    yield new Result.Encoded(readBack);
                }
                case ResultFile.Failed failed ->
                    new Result.Spoiled(
                            "the machine reports a failure" + (failed.code() == null ? "" : ", code " + failed.code()));
                case ResultFile.Unreadable unreadable ->
                    new Result.InDoubt("the machine's result cannot be used: " + unreadable.fault());
            };
        } catch (ChipException e) {
            return new Result.Spoiled(String.valueOf(e.getMessage()));
        }
    }

    private void run(JobId id, Job job, BiConsumer<Result, @Nullable String> record) {
        Optional<ResultFile> answer = Optional.empty();
        String silence;
        try {
            folder.offer(id, file(id, job));
            answer = await(id);
            silence = folder.isUntaken(id)
                    ? "the machine had not taken the job when it was withdrawn"
                    : "the machine gave no result in time";
        } catch (UncheckedIOException e) {
            silence = fault(e);
        }
        if (answer.isPresent()) {
            record.accept(judge(answer.get(), job::check), answer.get().serial());
            tidy(() -> folder.clear(id));
            return;
        }
        // Even a job that lies untouched may have been read.
        record.accept(new Result.InDoubt(silence), null);
        tidy(() -> folder.withdraw(id));
        if (!shift.isOver()) {
            throw new Broken(silence);
        }
    }

    private Optional<ResultFile> await(JobId id) {
        long deadline = System.nanoTime() + machine.patience().toNanos();
        for (long pause = FIRST_POLL.toNanos(); ; pause = Math.min(2 * pause, SLOWEST_POLL.toNanos())) {
            Optional<ResultFile> answer = folder.result(id);
            long left = deadline - System.nanoTime();
            if (answer.isPresent() || left <= 0) {
                return answer;
            }
            if (shift.isOver() && left > GRACE.toNanos()) {
                deadline = System.nanoTime() + GRACE.toNanos();
            }
            LockSupport.parkNanos(pause);
        }
    }

    /** A folder in which personal data piles up gets no more of it. */
    private static void tidy(Runnable deletion) {
        try {
            deletion.run();
        } catch (UncheckedIOException e) {
            throw new Broken(fault(e));
        }
    }

    private static JobFile file(JobId id, Job job) {
        Encoding.Lease lease = job.lease();
        return new JobFile(
                JobFile.VERSION,
                id.toString(),
                lease.documentNumber(),
                lease.profile(),
                lease.access(),
                job.keys().mrz().lines(),
                lease.can(),
                job.files().byName());
    }

    static String fault(UncheckedIOException failure) {
        return "the hot folder failed: " + failure.getCause();
    }
}
