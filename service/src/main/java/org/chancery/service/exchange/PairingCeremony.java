package org.chancery.service.exchange;

import jakarta.validation.constraints.NotNull;
import java.util.List;
import java.util.UUID;
import org.chancery.icao.signing.Statement;
import org.chancery.service.api.Name;
import org.chancery.service.api.Problem;
import org.chancery.service.approval.Approved;
import org.chancery.service.approval.CeremonyKind;
import org.chancery.service.database.Sql;
import org.chancery.service.installation.Installation;
import org.chancery.service.installation.Installations;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.vault.Identity;
import org.springframework.stereotype.Component;

/** Trusts another installation's files from now on. */
@Component
public final class PairingCeremony implements CeremonyKind<PairingCeremony.Plan> {
    private final Peers peers;
    private final Identity identity;
    private final Installations installations;

    PairingCeremony(Peers peers, Identity identity, Installations installations) {
        this.peers = peers;
        this.identity = identity;
        this.installations = installations;
    }

    /** What an installation says of itself, over its own signature. */
    record Card(String state, String organization, Installation.Purpose purpose, List<ServiceRole> roles) {}

    /** The card is the file to carry. The fingerprint must reach the other side by another way. */
    public record OwnCard(String fingerprint, byte[] card) {}

    /** The fingerprint is the one that the other side's officers gave. */
    public record Order(
            @Name String name,
            @NotNull byte[] card,
            @NotNull String fingerprint) {}

    public record Plan(String name, String fingerprint, Card card) {}

    public OwnCard ownCard() {
        Installation own = installations.current();
        var card = new Card(own.state(), own.organization(), own.purpose(), own.roles());
        return new OwnCard(
                identity.fingerprint(),
                identity.sign(Statement.Kind.EXCHANGE, card).value().encoded());
    }

    public Plan settle(Order order) {
        Statement card = Identity.read(order.card(), Statement.Kind.EXCHANGE, "card");
        if (!card.keyFingerprint().equalsIgnoreCase(order.fingerprint().replaceAll("[\\s:]", ""))) {
            // The right one is not shown: it must come from the other side's officers, not from the file.
            throw Problem.invalid(
                    "fingerprint", "is not this card's. Compare it again with the other installation's officers");
        }
        return new Plan(order.name(), card.keyFingerprint(), Identity.content(card, Card.class, "card"));
    }

    @Override
    public String name() {
        return "pairing";
    }

    @Override
    public Class<Plan> contentType() {
        return Plan.class;
    }

    @Override
    public String check(Plan plan) {
        Installation own = installations.current();
        Card card = plan.card();
        if (!card.state().equals(own.state()) || card.purpose() != own.purpose()) {
            throw Problem.invalid(
                    "card",
                    "is of a %s installation for %s, and this is a %s one for %s"
                            .formatted(card.purpose(), card.state(), own.purpose(), own.state()));
        }
        if (card.roles().contains(ServiceRole.CSCA) == own.plays(ServiceRole.CSCA)) {
            throw Problem.invalid("card", "exactly one of two paired installations plays the csca role");
        }
        for (Peer peer : peers.all()) {
            if (peer.name().equals(plan.name()) || peer.fingerprint().equals(plan.fingerprint()) || peer.isCsca()) {
                throw Problem.conflict("This installation is paired with " + peer.name() + " already.");
            }
        }
        return "Pair with the installation of %s that plays %s, as '%s', and trust the files that it signs. Approve only if its officers confirm the fingerprint %s."
                .formatted(
                        card.organization(),
                        String.join(" and ", Sql.words(card.roles())),
                        plan.name(),
                        plan.fingerprint());
    }

    @Override
    public void execute(Plan plan, Approved approved) {
        approved.commit(() -> {
            UUID id = peers.pair(plan.name(), plan.fingerprint(), plan.card().roles());
            approved.record("peer.paired", id, "The peer " + plan.name() + ", fingerprint " + plan.fingerprint());
            return id;
        });
    }
}
