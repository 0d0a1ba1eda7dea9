package org.chancery.service.webhook;

import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import com.github.kagkarlsson.scheduler.task.helper.CustomTask;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import com.github.kagkarlsson.scheduler.task.schedule.FixedDelay;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.charset.StandardCharsets;
import java.security.GeneralSecurityException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;
import javax.net.ssl.SSLException;
import org.chancery.keys.VaultException;
import org.chancery.service.api.Json;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Transactions;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Makes the calls, signed as the Standard Webhooks specification says. One may arrive twice, under the same id. */
@Component
final class Dispatch implements AutoCloseable {
    // A call takes a thread from the signing, so a dead target must not hold it for long.
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Duration FIRST_WAIT = Duration.ofSeconds(2);
    private static final Duration LONGEST_WAIT = Duration.ofHours(1);

    // A redirect would lead to a target that no administrator chose.
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .build();
    private final Webhooks webhooks;
    private final Deliveries deliveries;
    private final Transactions transactions;
    private final Audit audit;
    private final Clock clock;

    Dispatch(Webhooks webhooks, Deliveries deliveries, Transactions transactions, Audit audit, Clock clock) {
        this.webhooks = webhooks;
        this.deliveries = deliveries;
        this.transactions = transactions;
        this.audit = audit;
        this.clock = clock;
    }

    record Body(String type, Instant timestamp, JsonNode data) {}

    @Bean
    CustomTask<Void> deliverWebhook() {
        return Tasks.custom("deliver-webhook", Void.class)
                .onFailure(new FailureHandler.OnFailureRetryLater<>(Duration.ofMinutes(1)))
                .onDeadExecutionRevive()
                .execute((task, _) -> {
                    Deliveries.Delivery delivery =
                            deliveries.find(UUID.fromString(task.getId())).orElseThrow();
                    return attempt(delivery)
                            ? new CompletionHandler.OnCompleteRemove<>()
                            : new CompletionHandler.OnCompleteReschedule<>(
                                    FixedDelay.of(waitAfter(delivery.attempts())));
                });
    }

    @Override
    public void close() {
        http.shutdownNow();
    }

    private static Duration waitAfter(int earlierAttempts) {
        Duration doubled = FIRST_WAIT.multipliedBy(1L << Math.min(earlierAttempts, 16));
        return doubled.compareTo(LONGEST_WAIT) < 0 ? doubled : LONGEST_WAIT;
    }

    /** Whether nothing is left to do. */
    private boolean attempt(Deliveries.Delivery delivery) {
        Webhooks.Webhook webhook = webhooks.get(delivery.webhook());
        if (webhook.removedAt() != null || delivery.deliveredAt() != null) {
            return true;
        }
        Optional<String> failure = call(webhook, delivery);
        if (failure.isPresent()) {
            deliveries.failed(delivery.id(), failure.get());
            return false;
        }
        transactions.run(() -> {
            deliveries.delivered(delivery.id());
            audit.record(
                    Actor.SYSTEM,
                    "webhook.delivered",
                    Objects.requireNonNullElse(delivery.batch(), webhook.id()),
                    Map.of("type", delivery.type(), "webhook", webhook.id(), "delivery", delivery.id()));
        });
        return true;
    }

    /** Why it failed, in words of our own: nothing that the target says is read or kept but its status. */
    private Optional<String> call(Webhooks.Webhook webhook, Deliveries.Delivery delivery) {
        Transactions.requireNone();
        try {
            HttpResponse<InputStream> answer =
                    http.send(request(webhook, delivery), HttpResponse.BodyHandlers.ofInputStream());
            answer.body().close();
            return answer.statusCode() / 100 == 2
                    ? Optional.empty()
                    : Optional.of("It answered with HTTP status " + answer.statusCode() + ".");
        } catch (VaultException e) {
            return Optional.of("The vault did not open its secret: " + e.getMessage());
        } catch (HttpTimeoutException _) {
            return Optional.of("It did not answer within " + TIMEOUT.toSeconds() + " seconds.");
        } catch (ConnectException _) {
            return Optional.of("No connection could be made.");
        } catch (SSLException _) {
            return Optional.of("TLS failed. Is its certificate in this Java's trust store?");
        } catch (IOException _) {
            return Optional.of("The connection broke, or the answer was not HTTP.");
        } catch (InterruptedException _) {
            Thread.currentThread().interrupt();
            return Optional.of("The service stopped during the call.");
        }
    }

    private HttpRequest request(Webhooks.Webhook webhook, Deliveries.Delivery delivery) {
        String body = Json.MAPPER.writeValueAsString(
                new Body(delivery.type(), delivery.createdAt(), Json.MAPPER.readTree(delivery.data())));
        String time = String.valueOf(clock.instant().getEpochSecond());
        String signature = hmac(webhooks.secret(webhook.id()), delivery.id() + "." + time + "." + body);
        return HttpRequest.newBuilder(URI.create(webhook.url()))
                .timeout(TIMEOUT)
                .header("Content-Type", "application/json")
                .header("webhook-id", delivery.id().toString())
                .header("webhook-timestamp", time)
                .header("webhook-signature", "v1," + signature)
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
    }

    private static String hmac(byte[] secret, String text) {
        try {
            Mac mac = Mac.getInstance("HmacSHA256");
            mac.init(new SecretKeySpec(secret, mac.getAlgorithm()));
            return Base64.getEncoder().encodeToString(mac.doFinal(text.getBytes(StandardCharsets.UTF_8)));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }
}
