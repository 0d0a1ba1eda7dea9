package org.chancery.service.restoration;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.chancery.icao.x509.Crl;
import org.chancery.service.approval.Approved;
import org.chancery.service.csca.RestoredCsca;
import org.chancery.service.exchange.Message;
import org.chancery.service.exchange.Peer;
import org.chancery.service.exchange.Peers;
import org.chancery.service.exchange.Receiver;
import org.chancery.service.highwater.Fact;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.signer.RestoredSigners;
import org.chancery.service.vault.KeyRegister;
import org.springframework.stereotype.Component;

/** What the restoration ceremony changes, role by role, in its one transaction. */
@Component
final class Amends {
    // More exchange files than a peer can have been sent that not even the mark knows of.
    private static final int FILES_PASSED = 100;

    private final Installations installations;
    private final RestoredCsca csca;
    private final RestoredSigners signers;
    private final List<Receiver.OfAnswers> holders;
    private final KeyRegister register;
    private final Peers peers;

    Amends(
            Installations installations,
            RestoredCsca csca,
            RestoredSigners signers,
            List<Receiver.OfAnswers> holders,
            KeyRegister register,
            Peers peers) {
        this.installations = installations;
        this.csca = csca;
        this.signers = signers;
        this.holders = holders;
        this.register = register;
        this.peers = peers;
    }

    void make(Evidence evidence, List<Fact> forgotten, Approved approved) {
        csca.withdrawStandingApprovals(approved);
        evidence.certificates().forEach(certificate -> csca.register(certificate, approved));
        for (Line line : Line.values()) {
            Optional<Evidence.Published> brought =
                    Optional.ofNullable(evidence.crls().get(line));
            if (installations.current().plays(ServiceRole.CSCA)) {
                mendCsca(line, brought.filter(Amends::isOwn), forgotten, approved);
            }
            brought.filter(published -> !isOwn(published)).ifPresent(published -> handOver(line, published, approved));
            tell(
                    line,
                    Kind.REVOCATION_HEARD.entries(forgotten, line),
                    installations.current().roles());
        }
        csca.declineRequestsOf(signers.retireAll(approved), approved);
        register.disownUnfinished(approved.actor());
        for (Peer peer : peers.all()) {
            long made = Kind.FILE_MADE.rank(forgotten, peer.fingerprint()).orElse(0L);
            peers.passNumber(peer, Math.toIntExact(Math.max(made, peer.sent()) + FILES_PASSED));
        }
    }

    /** The CSCA's own messages then reach the other roles, here and at its peers. */
    private void mendCsca(Line line, Optional<Evidence.Published> brought, List<Fact> forgotten, Approved approved) {
        Kind.CSCA_GENERATION.rank(forgotten, line).ifPresent(generation -> csca.activate(line, generation, approved));
        brought.ifPresent(published -> {
            csca.revoke(line, published.crl().entries(), approved);
            csca.take(line, published.crl(), approved);
            csca.passNumber(line, published.number());
        });
        csca.revoke(line, Kind.REVOCATION.entries(forgotten, line), approved);
        Kind.CRL.rank(forgotten, line).ifPresent(number -> csca.passNumber(line, number));
    }

    /** For a CRL whose CSCA is elsewhere. */
    private void handOver(Line line, Evidence.Published published, Approved approved) {
        tell(line, published.crl().entries(), published.roles());
        deliver(
                new Message.CrlPublished(
                        line, published.number(), published.crl().encoded()),
                published.roles());
        approved.record("crl.imported", line, "CRL " + published.number() + " of the " + line + " line is taken in");
    }

    private void tell(Line line, List<Crl.Entry> revoked, Collection<ServiceRole> roles) {
        revoked.forEach(entry ->
                deliver(new Message.CertificateRevoked(line, entry.serial().toString(16)), roles));
    }

    private void deliver(Message.FromCsca message, Collection<ServiceRole> roles) {
        holders.stream().filter(holder -> roles.contains(holder.role())).forEach(holder -> holder.receive(message));
    }

    private static boolean isOwn(Evidence.Published published) {
        return published.roles().contains(ServiceRole.CSCA);
    }
}
