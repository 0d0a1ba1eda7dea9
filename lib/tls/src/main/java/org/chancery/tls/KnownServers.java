package org.chancery.tls;

import java.net.Socket;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.time.Instant;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.X509ExtendedTrustManager;

/** The provider's check of a server's chain and name, with refusals that tell an operator what is wrong. */
final class KnownServers extends X509ExtendedTrustManager {
    private final X509ExtendedTrustManager provided;

    KnownServers(X509ExtendedTrustManager provided) {
        this.provided = provided;
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        try {
            provided.checkServerTrusted(chain, authType, engine);
        } catch (CertificateException e) {
            throw new CertificateException(explain(chain, authType, engine.getPeerHost(), e));
        }
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        throw unused();
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw unused();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, SSLEngine engine)
            throws CertificateException {
        throw unused();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType, Socket socket)
            throws CertificateException {
        throw unused();
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        throw unused();
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return provided.getAcceptedIssuers();
    }

    private String explain(X509Certificate[] chain, String authType, String host, CertificateException refusal) {
        X509Certificate own = chain[0];
        Instant now = Instant.now();
        if (now.isAfter(own.getNotAfter().toInstant())) {
            return "its certificate expired at " + own.getNotAfter().toInstant();
        }
        if (now.isBefore(own.getNotBefore().toInstant())) {
            return "its certificate is not valid before " + own.getNotBefore().toInstant();
        }
        try {
            provided.checkServerTrusted(chain, authType);
            return "its certificate is not for " + host + " (" + refusal.getMessage() + ")";
        } catch (CertificateException e) {
            return "its certificate, from " + own.getIssuerX500Principal()
                    + ", is not issued by a trusted authority for a server";
        }
    }

    private static CertificateException unused() {
        return new CertificateException("A client's context checks only the server of an engine");
    }
}
