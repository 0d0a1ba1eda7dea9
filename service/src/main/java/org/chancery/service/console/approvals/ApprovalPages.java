package org.chancery.service.console.approvals;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremonies;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.approval.Executions;
import org.chancery.service.approval.Minutes;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Download;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Section;
import org.chancery.service.console.keys.Damage;
import org.chancery.service.vault.Pins;
import org.chancery.service.vault.Vaults;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping(Addresses.APPROVALS)
class ApprovalPages {
    private final Ceremonies ceremonies;
    private final Approvals approvals;
    private final Executions executions;
    private final Minutes minutes;
    private final Vaults vaults;
    private final Damage damage;

    ApprovalPages(
            Ceremonies ceremonies,
            Approvals approvals,
            Executions executions,
            Minutes minutes,
            Vaults vaults,
            Damage damage) {
        this.ceremonies = ceremonies;
        this.approvals = approvals;
        this.executions = executions;
        this.minutes = minutes;
        this.vaults = vaults;
        this.damage = damage;
    }

    @Bean
    static Section approvalsSection() {
        return Section.of(20, "Approvals", Addresses.APPROVALS);
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    CeremonyList list(Paging paging) {
        return new CeremonyList(ceremonies.open(), ceremonies.newest(paging));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/{id}")
    CeremonyDetail show(Caller.Human person, @PathVariable UUID id) {
        Ceremony ceremony = ceremonies.get(id);
        List<Vaults.Registered> used = executions.vaults(ceremony);
        return new CeremonyDetail(
                ceremony,
                executions.barred(ceremony).contains(person.name()),
                names(used.stream()),
                names(used.stream()
                        .filter(vault -> vaults.health(vault) == Vaults.Health.CLOSED && vaults.takesPin(vault))),
                ceremony.state().open() ? damage.of(ceremony) : Optional.empty(),
                result(ceremony));
    }

    @Needs(OFFICER)
    @PostMapping("/{id}/approval")
    Reply approve(Caller.Human officer, @PathVariable UUID id, Form form) {
        return form.attempt(
                () -> {
                    String code = form.required("code");
                    form.check();
                    return after(approvals.approve(id, form.text("digest"), code, officer));
                },
                () -> show(officer, id));
    }

    @Needs(OFFICER)
    @PostMapping("/{id}/rejection")
    Reply reject(Caller.Human officer, @PathVariable UUID id, Form form) {
        return form.attempt(() -> after(approvals.reject(id, form.note("reason"), officer)), () -> show(officer, id));
    }

    @Needs(OFFICER)
    @PostMapping("/{id}/execution")
    Reply execute(Caller.Human officer, @PathVariable UUID id, Form form) {
        return form.attempt(
                () -> {
                    var pins = new Pins(form.secrets("pins", show(officer, id).pinsFor()));
                    return after(executions.execute(id, pins, officer.actor()));
                },
                () -> show(officer, id));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/{id}/record")
    CeremonyRecord record(@PathVariable UUID id) {
        return new CeremonyRecord(ceremonies.get(id), minutes.of(id));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/{id}/record.txt")
    Download recordFile(@PathVariable UUID id) {
        byte[] text = minutes.of(id).getBytes(StandardCharsets.UTF_8);
        return Download.of("ceremony-" + id + ".txt", "text/plain;charset=UTF-8", text);
    }

    private static Redirect after(Ceremony ceremony) {
        return Redirect.to(Acts.path(ceremony))
                .saying(
                        switch (ceremony.state()) {
                            case PENDING -> "Your approval is recorded. More are needed.";
                            case APPROVED -> "Your approval is recorded. A vault must now be opened.";
                            case EXECUTED -> "It is approved and done.";
                            case REJECTED, EXPIRED -> "It will not be done.";
                        });
    }

    private static Optional<String> result(Ceremony ceremony) {
        Optional<String> list = switch (ceremony.kind()) {
            case "csca-key", "csca-adoption", "activation" -> Optional.of("/console/keys/csca/");
            case "revocation" -> Optional.of("/console/keys/certificates/");
            case "resumption" -> Optional.of("/console/keys/signers/");
            default -> Optional.empty();
        };
        return list.filter(_ -> ceremony.result() != null).map(path -> path + ceremony.result());
    }

    private static List<String> names(Stream<Vaults.Registered> vaults) {
        return vaults.map(Vaults.Registered::name).distinct().toList();
    }
}
