package org.chancery.client;

import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import org.chancery.client.Installation.Setup;
import org.chancery.tls.KeyExchange;
import org.chancery.tls.Tls;

/**
 * A connection to one installation, safe for many threads. Every call throws {@link ProblemException} when the service
 * refuses, and {@link UnreachableException} when no whole answer arrives.
 */
public final class ChanceryClient {
    private final Transport transport;

    private ChanceryClient(Transport transport) {
        this.transport = transport;
    }

    /** An entry of the service's algorithm catalogue. */
    public record Algorithm(String name, String standing, boolean postQuantum, String digest) {}

    /** A vault, with the algorithms that it can sign with. */
    public record Vault(String name, String kind, List<String> algorithms) {}

    /** A client without credentials. Over HTTPS it trusts what the JDK trusts, and prefers the hybrid key exchange. */
    public static ChanceryClient of(URI server) {
        return new ChanceryClient(
                Transport.to(server, () -> Tls.client(List.of(), Optional.empty(), KeyExchange.HYBRID_PREFERRED)));
    }

    /** With a context from {@link Tls#client}, for a private CA or a client certificate, which needs no token. */
    public static ChanceryClient of(URI server, SSLContext tls) {
        if (!"https".equals(server.getScheme())) {
            throw new IllegalArgumentException("TLS needs an https URL for the server");
        }
        return new ChanceryClient(Transport.to(server, () -> tls));
    }

    /** The same connection under a session token, an API token or the bootstrap secret. */
    public ChanceryClient as(String token) {
        return new ChanceryClient(transport.as(token));
    }

    /** A client for one creating call that is safe to repeat: the service answers a repeat with what it made before. */
    public ChanceryClient withIdempotencyKey(String key) {
        return new ChanceryClient(transport.withIdempotencyKey(key));
    }

    /** How long a call waits for a {@linkplain ProblemException#busy() busy} service, as it asks. The default is a minute. */
    public ChanceryClient withPatience(Duration most) {
        return new ChanceryClient(transport.withPatience(most));
    }

    /** Sets up a new installation. Needs the bootstrap secret. */
    public Installation initialize(Setup setup) {
        return transport.post("/installation", setup, Installation.class);
    }

    public Installation installation() {
        return transport.get("/installation", Installation.class);
    }

    public List<Algorithm> algorithms() {
        return transport.list("/algorithms", Algorithm.class).toList();
    }

    public List<Vault> vaults() {
        return transport.list("/vaults", Vault.class).toList();
    }

    public Plans plans() {
        return new Plans(transport);
    }

    public Access access() {
        return new Access(transport);
    }

    public Ceremonies ceremonies() {
        return new Ceremonies(transport);
    }

    public Recovery recovery() {
        return new Recovery(transport);
    }

    public Restoration restoration() {
        return new Restoration(transport);
    }

    public Governance governance() {
        return new Governance(transport);
    }

    public Exchange exchange() {
        return new Exchange(transport);
    }

    public Csca csca() {
        return new Csca(transport);
    }

    public Signer signer() {
        return new Signer(transport);
    }

    public Store store() {
        return new Store(transport);
    }

    public Trust trust() {
        return new Trust(transport);
    }

    public Pkd pkd() {
        return new Pkd(transport);
    }

    public Documents documents() {
        return new Documents(transport);
    }

    public SignServer signServer() {
        return new SignServer(transport);
    }

    public Batches batches() {
        return new Batches(transport);
    }

    public Sealing sealing() {
        return new Sealing(transport);
    }

    public Encoding encoding() {
        return new Encoding(transport);
    }

    public Reports reports() {
        return new Reports(transport);
    }

    public Webhooks webhooks() {
        return new Webhooks(transport);
    }

    public Audit audit() {
        return new Audit(transport);
    }
}
