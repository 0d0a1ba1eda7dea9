package org.chancery.service.exchange.web;

import static org.chancery.service.api.Role.AUDITOR;
import static org.chancery.service.api.Role.OFFICER;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Page;
import org.chancery.service.api.Paging;
import org.chancery.service.approval.Approvals;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.exchange.ExchangeFiles;
import org.chancery.service.exchange.PairingCeremony;
import org.chancery.service.exchange.Peer;
import org.chancery.service.exchange.Peers;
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
@RequestMapping("/api/v1/exchange")
class ExchangeRoutes {
    private final Peers peers;
    private final PairingCeremony pairing;
    private final ExchangeFiles files;
    private final Approvals approvals;

    ExchangeRoutes(Peers peers, PairingCeremony pairing, ExchangeFiles files, Approvals approvals) {
        this.peers = peers;
        this.pairing = pairing;
        this.files = files;
        this.approvals = approvals;
    }

    record Incoming(@NotNull byte[] file) {}

    @Needs(OFFICER)
    @GetMapping("/card")
    PairingCeremony.OwnCard card() {
        return pairing.ownCard();
    }

    @Needs(OFFICER)
    @PostMapping("/peers")
    @ResponseStatus(HttpStatus.ACCEPTED)
    Ceremony pair(Caller.Human officer, Creation creation, @Valid @RequestBody PairingCeremony.Order request) {
        return approvals.request(officer, creation, request, pairing, () -> pairing.settle(request));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/peers")
    Page<Peer> peers(Paging paging) {
        return paging.of(peers.all());
    }

    @Needs(OFFICER)
    @DeleteMapping("/peers/{name}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void unpair(Caller caller, @PathVariable String name) {
        peers.unpair(name, caller.actor());
    }

    @Needs(OFFICER)
    @PostMapping("/peers/{name}/files")
    @ResponseStatus(HttpStatus.CREATED)
    ExchangeFiles.Outgoing make(Caller caller, Creation creation, @PathVariable String name) {
        return creation.once(name, files::find, id -> files.make(id, peers.named(name), caller.actor()));
    }

    @Needs({OFFICER, AUDITOR})
    @GetMapping("/peers/{name}/files/{number}")
    ExchangeFiles.Outgoing again(@PathVariable String name, @PathVariable int number) {
        return files.again(peers.named(name), number);
    }

    @Needs(OFFICER)
    @PostMapping("/files")
    ExchangeFiles.Receipt take(Caller caller, @Valid @RequestBody Incoming request) {
        return files.take(request.file(), caller.actor());
    }
}
