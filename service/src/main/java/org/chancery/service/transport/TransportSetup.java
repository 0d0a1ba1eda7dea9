package org.chancery.service.transport;

import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletResponse;
import java.security.SecureRandom;
import java.security.cert.X509Certificate;
import java.time.Duration;
import java.util.Optional;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLServerSocketFactory;
import javax.net.ssl.SSLSessionContext;
import javax.net.ssl.TrustManager;
import org.apache.catalina.connector.Connector;
import org.apache.coyote.http11.AbstractHttp11Protocol;
import org.apache.tomcat.util.net.SSLContext;
import org.apache.tomcat.util.net.SSLHostConfig;
import org.apache.tomcat.util.net.SSLHostConfigCertificate;
import org.apache.tomcat.util.net.jsse.JSSEImplementation;
import org.chancery.service.api.FromRequest;
import org.springframework.boot.tomcat.TomcatConnectorCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Gives Tomcat the service's TLS, and tells browsers to keep to it. */
@Configuration(proxyBeanMethods = false)
class TransportSetup {
    private static final String FOR_A_YEAR = "max-age=" + Duration.ofDays(365).toSeconds();

    @Bean
    static TomcatConnectorCustomizer ownTls(Optional<ServerCertificate> certificate) {
        return connector -> certificate.ifPresent(own -> secure(connector, own));
    }

    @Bean
    static FromRequest<Source> sourceParameter(Transport transport) {
        return new FromRequest<>(Source.class, request -> Source.of(request, transport));
    }

    /** A browser heeds it only over TLS (RFC 6797, 8.1), so it does no harm on the way to a proxy. */
    @Bean
    static Filter strictTransportSecurity(Transport transport) {
        return (request, response, chain) -> {
            if (transport.tls().isPresent() || transport.behindProxy()) {
                ((HttpServletResponse) response).setHeader("Strict-Transport-Security", FOR_A_YEAR);
            }
            chain.doFilter(request, response);
        };
    }

    private static void secure(Connector connector, ServerCertificate own) {
        var host = new SSLHostConfig();
        host.setProtocols("TLSv1.3");
        host.setCertificateVerification(own.asksClients() ? "optional" : "none");
        var certificate = new SSLHostConfigCertificate(host, SSLHostConfigCertificate.Type.UNDEFINED);
        certificate.setSslContext(new Renewing(own));
        host.addCertificate(certificate);

        var protocol = (AbstractHttp11Protocol<?>) connector.getProtocolHandler();
        protocol.setSslImplementationName(JSSEImplementation.class.getName());
        protocol.setSSLEnabled(true);
        protocol.addSslHostConfig(host);
        connector.setScheme("https");
        connector.setSecure(true);
    }

    /** Tomcat's view of whichever context is current. */
    private record Renewing(ServerCertificate own) implements SSLContext {
        @Override
        public SSLEngine createSSLEngine() {
            return own.context().createSSLEngine();
        }

        @Override
        public SSLSessionContext getServerSessionContext() {
            return own.context().getServerSessionContext();
        }

        @Override
        public SSLServerSocketFactory getServerSocketFactory() {
            return own.context().getServerSocketFactory();
        }

        @Override
        public SSLParameters getSupportedSSLParameters() {
            return own.context().getSupportedSSLParameters();
        }

        @Override
        public X509Certificate[] getCertificateChain(String alias) {
            return new X509Certificate[] {own.certificate()};
        }

        @Override
        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }

        @Override
        public void init(KeyManager[] keys, TrustManager[] trust, SecureRandom random) {}

        @Override
        public void destroy() {}
    }
}
