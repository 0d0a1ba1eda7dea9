package org.chancery.service.console.keys;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import org.chancery.service.access.Caller;
import org.chancery.service.api.Needs;
import org.chancery.service.approval.Approvals;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Download;
import org.chancery.service.console.Form;
import org.chancery.service.console.Redirect;
import org.chancery.service.console.Reply;
import org.chancery.service.console.Text;
import org.chancery.service.exchange.ExchangeFiles;
import org.chancery.service.exchange.PairingCeremony;
import org.chancery.service.exchange.Peers;
import org.chancery.service.vault.Identity;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;

@Controller
@RequestMapping("/console/keys/exchange")
class ExchangePages {
    private static final String LIST = "/console/keys/exchange";
    private static final String BINARY = "application/octet-stream";

    private final Peers peers;
    private final PairingCeremony pairing;
    private final ExchangeFiles files;
    private final Approvals approvals;
    private final Identity identity;

    ExchangePages(Peers peers, PairingCeremony pairing, ExchangeFiles files, Approvals approvals, Identity identity) {
        this.peers = peers;
        this.pairing = pairing;
        this.files = files;
        this.approvals = approvals;
        this.identity = identity;
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping
    PeerList list() {
        return new PeerList(peers.all(), identity.fingerprint());
    }

    @Needs(OFFICER)
    @GetMapping("/card")
    Download card() {
        PairingCeremony.OwnCard own = pairing.ownCard();
        return Download.of("installation.card", BINARY, own.card());
    }

    @Needs(OFFICER)
    @PostMapping("/peers")
    Reply pair(Caller.Human officer, Form form) {
        return form.attempt(
                () -> {
                    var order = form.checked(new PairingCeremony.Order(
                            form.required("name"), form.file("card").bytes(), form.required("fingerprint")));
                    return Addresses.requested(approvals.request(
                            officer, form.creation(officer), order, pairing, () -> pairing.settle(order)));
                },
                this::list);
    }

    @Needs(OFFICER)
    @PostMapping("/peers/{name}/end")
    Redirect unpair(Caller caller, @PathVariable String name) {
        peers.unpair(name, caller.actor());
        return Redirect.to(LIST).saying("Its files are no longer trusted.");
    }

    @Needs(OFFICER)
    @PostMapping("/peers/{name}/files")
    Reply make(Caller caller, @PathVariable String name, Form form) {
        return form.attempt(
                () -> {
                    ExchangeFiles.Outgoing file = form.creation(caller)
                            .once(name, files::find, id -> files.make(id, peers.named(name), caller.actor()));
                    return Redirect.to(LIST)
                            .saying("File %d for %s is ready to download.".formatted(file.number(), name));
                },
                this::list);
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/peers/{name}/files/{number}")
    Download download(@PathVariable String name, @PathVariable int number) {
        return Download.of(
                name + "-" + number + ".exchange",
                BINARY,
                files.again(peers.named(name), number).encoded());
    }

    @Needs(OFFICER)
    @PostMapping("/files")
    Reply take(Caller caller, Form form) {
        return form.attempt(
                () -> {
                    ExchangeFiles.Receipt receipt = files.take(form.file("file").bytes(), caller.actor());
                    return Redirect.to(LIST)
                            .saying("File %d from %s is taken in, with %s."
                                    .formatted(
                                            receipt.number(),
                                            receipt.peer(),
                                            Text.count(receipt.messages(), "message")));
                },
                this::list);
    }
}
