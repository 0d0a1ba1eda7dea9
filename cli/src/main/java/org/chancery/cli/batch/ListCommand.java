package org.chancery.cli.batch;

import java.util.stream.Stream;
import org.chancery.cli.remote.Remote;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "list", description = "List the batches.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ListCommand implements Runnable {
    @Mixin
    private Remote remote;

    @Override
    public void run() {
        remote.list(
                remote.client().batches().list(),
                "Id|Facility|Kind|State|Priority|Signed|Documents|Received",
                batch -> Stream.of(
                        batch.id(),
                        batch.facility(),
                        batch.kind(),
                        batch.state(),
                        batch.priority(),
                        batch.signed(),
                        batch.documents(),
                        batch.receivedAt()));
    }
}
