package org.chancery.service.load;

import org.apache.catalina.Context;
import org.apache.catalina.connector.Connector;
import org.apache.catalina.core.StandardHost;
import org.apache.coyote.http11.AbstractHttp11Protocol;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** The limits on connections, headers and time. */
@Component
final class TomcatSetup implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    static final int HEADER_BYTES = 8 << 10;
    static final int MOST_HEADERS = 100;
    private static final int CONNECTIONS = 1000;
    private static final int IDLE_MILLIS = 60_000;

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.setProtocol(PromptProtocol.class.getName());
        factory.addEngineValves(new InflowValve());
        factory.addConnectorCustomizers(TomcatSetup::limit);
        factory.addContextCustomizers(TomcatSetup::answerWithProblems);
    }

    private static void limit(Connector connector) {
        var http = (AbstractHttp11Protocol<?>) connector.getProtocolHandler();
        // Threads are made as needed, and never run out before the connections do: the lanes decide who is served.
        http.setMaxConnections(CONNECTIONS);
        http.setMaxThreads(CONNECTIONS);
        http.setAcceptCount(CONNECTIONS);
        http.setMaxHttpRequestHeaderSize(HEADER_BYTES);
        http.setMaxHeaderCount(MOST_HEADERS);
        // A redirect to the sign-in page repeats the address, escaped.
        http.setMaxHttpResponseHeaderSize(4 * HEADER_BYTES);
        http.setConnectionTimeout(IDLE_MILLIS);
        http.setDisableUploadTimeout(false);
        http.setConnectionUploadTimeout((int) Inflow.GRACE.toMillis());
    }

    private static void answerWithProblems(Context context) {
        var host = (StandardHost) context.getParent();
        host.setErrorReportValveClass(ProblemValve.class.getName());
        host.getPipeline().addValve(new ProblemValve());
    }
}
