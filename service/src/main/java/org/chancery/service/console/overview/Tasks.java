package org.chancery.service.console.overview;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.chancery.service.approval.Ceremonies;
import org.chancery.service.console.Text;
import org.chancery.service.console.keys.VaultState;
import org.chancery.service.csca.CscaKey;
import org.chancery.service.csca.CscaKeys;
import org.chancery.service.csca.Requests;
import org.chancery.service.exchange.Peer;
import org.chancery.service.exchange.Peers;
import org.chancery.service.governance.Warnings;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.vault.Vaults;
import org.springframework.stereotype.Component;

/** Gathers what needs a person. */
@Component("consoleTasks")
final class Tasks {
    private final Warnings warnings;
    private final Ceremonies ceremonies;
    private final Requests requests;
    private final CscaKeys cscaKeys;
    private final Peers peers;
    private final Installations installations;

    Tasks(
            Warnings warnings,
            Ceremonies ceremonies,
            Requests requests,
            CscaKeys cscaKeys,
            Peers peers,
            Installations installations) {
        this.warnings = warnings;
        this.ceremonies = ceremonies;
        this.requests = requests;
        this.cscaKeys = cscaKeys;
        this.peers = peers;
        this.installations = installations;
    }

    /** Only officers and auditors may read of ceremonies, the CSCA and its peers. */
    List<Task> all(boolean governance, List<VaultState> vaults, Instant now) {
        var tasks = new ArrayList<Task>();
        warnings.all().forEach(warning -> tasks.add(Task.of(warning, now)));
        vaults.stream()
                .filter(vault -> vault.health() == Vaults.Health.AWAY)
                .map(Tasks::away)
                .forEach(tasks::add);
        if (governance) {
            ceremonies.open().forEach(ceremony -> tasks.add(Task.of(ceremony)));
            peers.all().stream()
                    .filter(peer -> peer.waiting() > 0)
                    .map(Tasks::unsent)
                    .forEach(tasks::add);
            if (installations.current().plays(ServiceRole.CSCA)) {
                tasks.addAll(ofCsca());
            }
        }
        tasks.sort(Task.MOST_URGENT_FIRST);
        return tasks;
    }

    private List<Task> ofCsca() {
        var tasks = new ArrayList<Task>();
        List<CscaKey> keys = cscaKeys.all();
        if (keys.isEmpty()) {
            tasks.add(toDo("The CSCA has no key yet", "Make a new one, or adopt an existing CSCA.", "/console/keys"));
        }
        keys.stream()
                .filter(key -> key.state().staged())
                .map(key -> toDo(
                        "A rollover is under way",
                        "Generation %d of the %s line is %s, and not yet active."
                                .formatted(key.generation(), key.line(), key.state()),
                        "/console/keys/csca/" + key.id()))
                .forEach(tasks::add);
        int open = requests.open().size();
        if (open > 0) {
            tasks.add(toDo(
                    "Signers wait for certificates",
                    "The CSCA has " + Text.count(open, "open request") + ".",
                    "/console/keys/requests"));
        }
        return tasks;
    }

    private static Task away(VaultState vault) {
        String text = "The vault " + vault.vault().name() + " does not answer, so its keys cannot sign.";
        return new Task(Task.Urgency.NOW, "An HSM is away", text, null, "/console/keys/vaults");
    }

    private static Task unsent(Peer peer) {
        return toDo(
                "An exchange file is due",
                Text.count(peer.waiting(), "message") + " for " + peer.name() + " must be carried over.",
                "/console/keys/exchange");
    }

    private static Task toDo(String title, String text, String address) {
        return new Task(Task.Urgency.OPEN, title, text, null, address);
    }
}
