package org.chancery.client;

import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.client.Ceremonies.Ceremony;

/** Pairing with other installations, and the signed files that travel between them. */
public final class Exchange {
    private final Transport transport;

    Exchange(Transport transport) {
        this.transport = transport;
    }

    /** The card is the file to carry. The fingerprint must reach the other side by another way. */
    public record Card(String fingerprint, byte[] card) {}

    /** {@code sent} and {@code received} count files, and {@code waiting} the messages that are in none yet. */
    public record Peer(
            UUID id, String name, String fingerprint, List<String> roles, int sent, int received, int waiting) {}

    public record Outgoing(String peer, int number, int messages, byte[] encoded) {}

    public record Receipt(String peer, int number, int messages) {}

    private record NewPeer(String name, byte[] card, String fingerprint) {}

    private record Incoming(byte[] file) {}

    public Card card() {
        return transport.get("/exchange/card", Card.class);
    }

    public Ceremony requestPairing(String name, byte[] card, String fingerprint) {
        return transport.post("/exchange/peers", new NewPeer(name, card, fingerprint), Ceremony.class);
    }

    public List<Peer> peers() {
        return transport.list("/exchange/peers", Peer.class).toList();
    }

    public void unpair(String peer) {
        transport.delete(path(peer));
    }

    /** The next file for the peer. */
    public Outgoing export(String peer) {
        return transport.post(path(peer) + "/files", Map.of(), Outgoing.class);
    }

    public Outgoing exportAgain(String peer, int number) {
        return transport.get(path(peer) + "/files/" + number, Outgoing.class);
    }

    public Receipt take(byte[] file) {
        return transport.post("/exchange/files", new Incoming(file), Receipt.class);
    }

    private static String path(String peer) {
        return "/exchange/peers/" + Transport.escape(peer);
    }
}
