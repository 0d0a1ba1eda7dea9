package org.chancery.cli.batch;

import static org.chancery.cli.terminal.Words.ifAny;

import java.util.UUID;
import org.chancery.cli.remote.Remote;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Encoding;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "status", description = "Show how far a batch is signed and encoded.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class StatusCommand implements Runnable {
    @Parameters(paramLabel = "ID", description = "The batch.")
    private UUID id;

    @Mixin
    private Remote remote;

    record Status(Batches.Batch batch, Encoding.Progress encoding) {}

    @Override
    public void run() {
        ChanceryClient client = remote.client();
        Batches.Batch batch = client.batches().get(id);
        Encoding.Progress chips = client.encoding().progress(id);
        remote.done(
                new Status(batch, chips),
                signing(batch) + (batch.kind().equals("holders") ? "\n" + encoding(chips) : ""));
    }

    private static String encoding(Encoding.Progress chips) {
        return "Chips: %d encoded, %d being written, %d waiting, %d spoiled, %d in doubt"
                        .formatted(chips.encoded(), chips.writing(), chips.waiting(), chips.spoiled(), chips.inDoubt())
                + ifAny(chips.unverified(), "encoded but unverified")
                + ifAny(chips.destroyed(), "to be remade")
                + ifAny(chips.halted(), "of a stopped signer")
                + ifAny(chips.remade(), "replaced")
                + ifAny(chips.voided(), "void")
                + ifAny(chips.cancelled(), "cancelled")
                + ifAny(chips.purged(), "purged unwritten")
                + ".";
    }

    static String signing(Batches.Batch batch) {
        String signed = batch.signed() + " of " + batch.documents() + " documents are signed.";
        String priority = batch.priority().equals("normal") ? "" : " Its priority is " + batch.priority() + ".";
        return switch (batch.state()) {
            case "cancelled" -> signed + " The batch is cancelled.";
            case "paused" -> signed + " The batch is paused." + priority;
            case "waiting" -> signed + priority + " The rest waits: " + batch.waitingFor();
            default -> signed + priority;
        };
    }
}
