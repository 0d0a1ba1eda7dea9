package org.chancery.tls;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.SecureRandom;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Optional;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLContextSpi;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLServerSocketFactory;
import javax.net.ssl.SSLSessionContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManager;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509ExtendedTrustManager;

/** Contexts whose engines speak TLS 1.3 alone, and prefer X25519MLKEM768. They make no sockets. */
public final class Tls {
    private Tls() {}

    /**
     * For {@code java.net.http}. It checks the server's chain and name, and nothing turns that off.
     *
     * @param authorities the only ones to trust, or none for the JDK's trust store
     * @param identity shown to a server that asks for one
     */
    public static SSLContext client(
            List<X509Certificate> authorities, Optional<Identity> identity, KeyExchange keyExchange) {
        return context(identity, trusting(authorities), keyExchange);
    }

    /** Where it asks clients for a certificate, it takes any whose key they hold: the application must judge it. */
    public static SSLContext server(Identity identity, KeyExchange keyExchange) {
        return context(Optional.of(identity), new TrustManager[] {new AnyClient()}, keyExchange);
    }

    private static SSLContext context(Optional<Identity> identity, TrustManager[] trust, KeyExchange keyExchange) {
        try {
            SSLContext provided = SSLContext.getInstance("TLS", Providers.JSSE);
            provided.init(
                    identity.stream().map(OneIdentity::new).toArray(KeyManager[]::new), trust, new SecureRandom());
            return new SSLContext(new Pinning(provided, keyExchange), Providers.JSSE, "TLSv1.3") {};
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Cannot set TLS up: " + e.getMessage(), e);
        }
    }

    private static TrustManager[] trusting(List<X509Certificate> authorities) {
        try {
            KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
            store.load(null, null);
            for (X509Certificate authority : authorities) {
                store.setCertificateEntry(String.valueOf(store.size()), authority);
            }
            var factory = TrustManagerFactory.getInstance("PKIX", Providers.JSSE);
            factory.init(authorities.isEmpty() ? null : store);
            return new TrustManager[] {new KnownServers((X509ExtendedTrustManager) factory.getTrustManagers()[0])};
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException("Cannot read the trusted certificates: " + e.getMessage(), e);
        }
    }

    private static final class Pinning extends SSLContextSpi {
        private final SSLContext provided;
        private final KeyExchange keyExchange;

        Pinning(SSLContext provided, KeyExchange keyExchange) {
            this.provided = provided;
            this.keyExchange = keyExchange;
        }

        @Override
        protected SSLEngine engineCreateSSLEngine() {
            return new PinnedEngine(provided.createSSLEngine(), keyExchange);
        }

        @Override
        protected SSLEngine engineCreateSSLEngine(String host, int port) {
            return new PinnedEngine(provided.createSSLEngine(host, port), keyExchange);
        }

        @Override
        protected SSLParameters engineGetDefaultSSLParameters() {
            return engineCreateSSLEngine().getSSLParameters();
        }

        @Override
        protected SSLParameters engineGetSupportedSSLParameters() {
            return engineGetDefaultSSLParameters();
        }

        @Override
        protected SSLSessionContext engineGetServerSessionContext() {
            return provided.getServerSessionContext();
        }

        @Override
        protected SSLSessionContext engineGetClientSessionContext() {
            return provided.getClientSessionContext();
        }

        @Override
        protected void engineInit(KeyManager[] keys, TrustManager[] trust, SecureRandom random) {
            throw new UnsupportedOperationException("This context is set up already");
        }

        @Override
        protected SSLSocketFactory engineGetSocketFactory() {
            throw new UnsupportedOperationException("This context makes engines only");
        }

        @Override
        protected SSLServerSocketFactory engineGetServerSocketFactory() {
            throw new UnsupportedOperationException("This context makes engines only");
        }
    }
}
