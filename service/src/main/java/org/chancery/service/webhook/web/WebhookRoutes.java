package org.chancery.service.webhook.web;

import static org.chancery.service.api.Role.ADMINISTRATOR;
import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.UUID;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.access.Facilities;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Name;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.webhook.Announcements;
import org.chancery.service.webhook.Deliveries;
import org.chancery.service.webhook.Webhooks;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/webhooks")
@Plays(ServiceRole.SIGNER)
class WebhookRoutes {
    private final Webhooks webhooks;
    private final Deliveries deliveries;
    private final Announcements announcements;
    private final Facilities facilities;

    WebhookRoutes(Webhooks webhooks, Deliveries deliveries, Announcements announcements, Facilities facilities) {
        this.webhooks = webhooks;
        this.deliveries = deliveries;
        this.announcements = announcements;
        this.facilities = facilities;
    }

    record NewWebhook(
            @Name String facility,
            @NotNull @Size(max = 2000) String url) {}

    record CreatedWebhook(
            Webhooks.Webhook webhook, @Nullable String secret) {
        @Override
        public String toString() {
            return "CreatedWebhook[secret]";
        }
    }

    @Needs(ADMINISTRATOR)
    @PostMapping
    @ResponseStatus(HttpStatus.CREATED)
    CreatedWebhook create(Caller caller, Creation creation, @Valid @RequestBody NewWebhook request) {
        Facility facility = facilities.named(request.facility());
        return creation.once(request, id -> webhooks.find(id).map(webhook -> new CreatedWebhook(webhook, null)), id -> {
            String secret = webhooks.create(id, facility, request.url(), caller.actor());
            return new CreatedWebhook(webhooks.get(id), secret);
        });
    }

    @Needs({ADMINISTRATOR, AUDITOR})
    @GetMapping
    Page<Webhooks.Webhook> list(Paging paging) {
        return webhooks.page(paging);
    }

    @Needs(ADMINISTRATOR)
    @DeleteMapping("/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void remove(Caller caller, @PathVariable UUID id) {
        webhooks.remove(id, caller.actor());
    }

    @Needs(ADMINISTRATOR)
    @PostMapping("/{id}/deliveries")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Deliveries.Delivery test(Caller caller, Creation creation, @PathVariable UUID id) {
        Webhooks.Webhook webhook = webhooks.get(id);
        return creation.once(id, deliveries::find, delivery -> announcements.test(delivery, webhook, caller.actor()));
    }

    @Needs({OFFICER, ADMINISTRATOR, AUDITOR, OPERATOR})
    @GetMapping("/{id}/deliveries")
    Page<Deliveries.Delivery> deliveries(@PathVariable UUID id, Paging paging) {
        return deliveries.page(webhooks.get(id).id(), paging);
    }
}
