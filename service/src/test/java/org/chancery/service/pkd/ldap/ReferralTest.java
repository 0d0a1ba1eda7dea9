package org.chancery.service.pkd.ldap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.unboundid.ldap.listener.InMemoryDirectoryServer;
import com.unboundid.ldap.listener.InMemoryDirectoryServerConfig;
import com.unboundid.ldap.listener.InMemoryListenerConfig;
import com.unboundid.ldap.sdk.LDAPException;
import com.unboundid.ldap.sdk.ResultCode;
import java.net.InetAddress;
import java.util.List;
import org.chancery.testkit.Bystander;
import org.junit.jupiter.api.Test;

class ReferralTest {
    @Test
    void aDirectoryCannotSendThePkdAndItsPasswordElsewhere() throws Exception {
        var config = new InMemoryDirectoryServerConfig("dc=pkd");
        config.setSchema(null);
        config.addAdditionalBindCredentials("cn=writer", "a password");
        config.setListenerConfigs(
                InMemoryListenerConfig.createLDAPConfig("test", InetAddress.ofLiteral("127.0.0.1"), 0, null));
        try (var directory = new InMemoryDirectoryServer(config);
                var elsewhere = new Bystander()) {
            directory.add("dn: dc=pkd", "objectClass: domain", "dc: pkd");
            directory.add(
                    "dn: dc=data,dc=pkd",
                    "objectClass: referral",
                    "dc: data",
                    "ref: " + elsewhere.url("ldap", "/dc=data,dc=pkd"));
            directory.startListening();
            var address = new Address("ldap://127.0.0.1:" + directory.getListenPort(), "cn=writer", "dc=pkd", null);
            String dn = "c=UT,dc=data,dc=pkd";

            try (Session session = Session.open(address, "a password")) {
                for (Change change : List.of(
                        new Change(1, dn, "dn: " + dn + "\nobjectClass: country\nc: UT\n"), new Change(2, dn, null))) {
                    assertThatExceptionOfType(LDAPException.class)
                            .isThrownBy(() -> session.apply(change))
                            .extracting(LDAPException::getResultCode)
                            .isEqualTo(ResultCode.REFERRAL);
                }
            }

            assertThat(elsewhere.calls()).isZero();
        }
    }
}
