package org.chancery.cli.remote;

import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Webhooks;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code webhook} commands. */
@Command(name = "webhook", description = "Keep the targets to which the end of a batch is announced.")
public final class WebhookCommand {

    @Command(description = "Add a target, and print the secret of its signatures, once.")
    void add(
            @Parameters(paramLabel = "URL", description = "Where to POST.") String url,
            @Option(names = "--facility", required = true, paramLabel = "NAME", description = "Whose batches.")
                    String facility,
            @Mixin SecretDestination destination,
            @Mixin RetryKey retry,
            @Mixin Remote remote) {
        destination.check();
        Webhooks.Created created = retry.client(remote).webhooks().create(facility, url);
        destination.deliver(
                remote,
                created,
                created.secret(),
                "Made the webhook " + created.webhook().id() + ".");
    }

    @Command(description = "List the targets.")
    void list(@Mixin Remote remote) {
        remote.list(
                remote.client().webhooks().list(),
                "Id|Facility|URL|Removed",
                webhook -> Stream.of(webhook.id(), webhook.facility(), webhook.url(), webhook.removedAt()));
    }

    @Command(description = "Send a test announcement.")
    void test(@Parameters(paramLabel = "ID", description = "The webhook.") UUID id, @Mixin Remote remote) {
        Webhooks.Delivery delivery = remote.client().webhooks().test(id);
        remote.made(delivery, delivery.id(), "It is on its way. See how it fares: chancery webhook deliveries " + id);
    }

    @Command(description = "List a target's announcements, and why one has not arrived.")
    void deliveries(@Parameters(paramLabel = "ID", description = "The webhook.") UUID id, @Mixin Remote remote) {
        remote.list(
                remote.client().webhooks().deliveries(id),
                "Id|Type|Batch|Attempts|Delivered|Failure",
                delivery -> Stream.of(
                        delivery.id(),
                        delivery.type(),
                        delivery.batch(),
                        delivery.attempts(),
                        delivery.deliveredAt(),
                        delivery.failure()));
    }

    @Command(description = "Remove a target, and give up what it has not received.")
    void remove(@Parameters(paramLabel = "ID", description = "The webhook.") UUID id, @Mixin Remote remote) {
        remote.client().webhooks().remove(id);
        remote.done(Map.of(), "Removed " + id + ".");
    }
}
