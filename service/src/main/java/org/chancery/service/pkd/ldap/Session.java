package org.chancery.service.pkd.ldap;

import com.unboundid.ldap.sdk.Entry;
import com.unboundid.ldap.sdk.LDAPConnection;
import com.unboundid.ldap.sdk.LDAPConnectionOptions;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.Modification;
import com.unboundid.ldap.sdk.ModificationType;
import com.unboundid.ldap.sdk.ResultCode;
import com.unboundid.ldap.sdk.StartTLSPostConnectProcessor;
import com.unboundid.ldif.LDIFException;
import com.unboundid.ldif.LDIFReader;
import com.unboundid.util.ssl.HostNameSSLSocketVerifier;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.X509Certificate;
import java.util.Optional;
import java.util.Set;
import javax.net.ssl.SSLContext;
import javax.net.ssl.TrustManagerFactory;
import org.chancery.service.database.Transactions;
import org.springframework.core.NestedExceptionUtils;

/** One signed-in connection to a directory. Each change may be applied twice, as it is after a crash. */
final class Session implements AutoCloseable {
    private static final int CONNECT_MILLIS = 5_000;
    private static final int ANSWER_MILLIS = 30_000;
    private static final int LONGEST_ERROR = 300;
    private static final String VERSION = "pkdVersion";
    /** The server objects to this one entry, and would take the next. */
    private static final Set<ResultCode> ABOUT_THE_ENTRY =
            Set.of(ResultCode.INVALID_ATTRIBUTE_SYNTAX, ResultCode.INVALID_DN_SYNTAX, ResultCode.NAMING_VIOLATION);

    private final LDAPConnection connection;

    private Session(LDAPConnection connection) {
        this.connection = connection;
    }

    static Session open(Address address, String password) throws LDAPException {
        Transactions.requireNone();
        var options = new LDAPConnectionOptions();
        options.setConnectTimeoutMillis(CONNECT_MILLIS);
        options.setResponseTimeoutMillis(ANSWER_MILLIS);
        options.setFollowReferrals(false);
        options.setSSLSocketVerifier(new HostNameSSLSocketVerifier(true));
        var connection =
                new LDAPConnection(address.tlsFromTheStart() ? tls(address).getSocketFactory() : null, options);
        try {
            connection.connect(address.host(), address.port());
            if (address.needsStartTls()) {
                new StartTLSPostConnectProcessor(tls(address)).processPreAuthenticatedConnection(connection);
            }
            connection.bind(address.bindDn(), password);
            return new Session(connection);
        } catch (LDAPException e) {
            connection.close();
            throw e;
        }
    }

    void apply(Change change) throws LDAPException {
        if (change.ldif() == null) {
            delete(change.dn());
            return;
        }
        Entry entry = decoded(change.ldif());
        if (entry.hasAttribute(VERSION)) {
            entry.setAttribute(VERSION, String.valueOf(change.position()));
        }
        try {
            connection.add(entry);
        } catch (LDAPException e) {
            if (!e.getResultCode().equals(ResultCode.ENTRY_ALREADY_EXISTS)) {
                throw e;
            }
            replace(entry);
        }
    }

    @Override
    public void close() {
        connection.close();
    }

    static boolean isAboutTheEntry(LDAPException failure) {
        return ABOUT_THE_ENTRY.contains(failure.getResultCode());
    }

    /** The library's own message holds its stack and version. */
    static String explain(LDAPException failure) {
        Throwable cause = NestedExceptionUtils.getRootCause(failure);
        String detail = cause == null ? failure.getDiagnosticMessage() : cause.getMessage();
        String text =
                failure.getResultCode().getName() + (detail == null ? "" : ": " + detail.replaceAll("\\p{Cc}", " "));
        return text.substring(0, Math.min(text.length(), LONGEST_ERROR));
    }

    /** In one step, so that no reader finds the CRL gone. A container is left as it is. */
    private void replace(Entry entry) throws LDAPException {
        if (entry.hasAttribute(VERSION)) {
            connection.modify(
                    entry.getDN(),
                    entry.getAttributes().stream()
                            .filter(attribute -> !attribute.getName().equals("objectClass"))
                            .map(attribute -> new Modification(
                                    ModificationType.REPLACE, attribute.getName(), attribute.getValueByteArrays()))
                            .toList());
        }
    }

    private void delete(String dn) throws LDAPException {
        try {
            connection.delete(dn);
        } catch (LDAPException e) {
            if (!e.getResultCode().equals(ResultCode.NO_SUCH_OBJECT)
                    && !e.getResultCode().equals(ResultCode.INVALID_DN_SYNTAX)) {
                throw e;
            }
        }
    }

    private static Entry decoded(String ldif) {
        try {
            return LDIFReader.decodeEntry(ldif.replace("\n ", "")
                    .lines()
                    .filter(line -> !line.isEmpty())
                    .toArray(String[]::new));
        } catch (LDIFException e) {
            throw new IllegalStateException("The queue holds an entry that is not LDIF", e);
        }
    }

    private static SSLContext tls(Address address) {
        try {
            Optional<X509Certificate> anchor = address.anchor();
            if (anchor.isEmpty()) {
                return SSLContext.getDefault();
            }
            KeyStore anchors = KeyStore.getInstance(KeyStore.getDefaultType());
            anchors.load(null, null);
            anchors.setCertificateEntry("directory", anchor.get());
            var trust = TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
            trust.init(anchors);
            SSLContext context = SSLContext.getInstance("TLS");
            context.init(null, trust.getTrustManagers(), null);
            return context;
        } catch (GeneralSecurityException | IOException e) {
            throw new IllegalStateException("Every JDK has TLS", e);
        }
    }
}
