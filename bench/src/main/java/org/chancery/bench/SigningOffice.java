package org.chancery.bench;

import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.chancery.client.Access;
import org.chancery.client.Authenticator;
import org.chancery.client.Ceremonies;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.Installation;
import org.chancery.client.Signer;
import org.chancery.keys.Algorithm;

/** Sets a new installation up as far as a facility that can sign. */
public final class SigningOffice {
    private static final String FACILITY = "bench";

    private SigningOffice() {}

    /** Returns the facility's client. */
    static ChanceryClient setUp(
            ChanceryClient service, String bootstrapSecret, String vault, Algorithm csca, Algorithm ds)
            throws InterruptedException {
        return service.as(newToken(open(service, bootstrapSecret, vault, csca, ds)));
    }

    /** Returns an officer's client. */
    public static ChanceryClient open(
            ChanceryClient service, String bootstrapSecret, String vault, Algorithm csca, Algorithm ds)
            throws InterruptedException {
        String password = UUID.randomUUID().toString();
        Authenticator approvers = Authenticator.generate();
        service.as(bootstrapSecret)
                .initialize(new Installation.Setup(
                        "UTO",
                        "Utopia",
                        "test",
                        null,
                        "csca@utopia.example",
                        new Installation.CrlUrls(
                                List.of("https://utopia.example/classical.crl"),
                                List.of("https://utopia.example/post-quantum.crl")),
                        List.of(vault),
                        null,
                        List.of(
                                new Installation.Officer(
                                        "requester",
                                        password,
                                        Authenticator.generate().secret()),
                                new Installation.Officer("approver", password, approvers.secret())),
                        Csca.NewKey.of(csca.name(), vault),
                        null));
        ChanceryClient requester =
                service.as(service.access().signIn("requester", password).token());
        ChanceryClient approver =
                service.as(service.access().signIn("approver", password).token());

        requester.access().createFacility(FACILITY);
        var signer = new Signer.NewDocumentSigner(FACILITY, ds.name(), vault, null, null, 1_000_000_000L, null, null);
        var order =
                Csca.NewCertificate.forRequest(requester.signer().create(signer).id());
        Ceremonies.Ceremony ceremony = requester.csca().requestCertificate(order);
        approver.ceremonies().approve(ceremony.id(), ceremony.digest(), approvers);
        return requester;
    }

    /** One more submitter of the facility. */
    public static String newToken(ChanceryClient officer) {
        var token = new Access.NewToken("bench", FACILITY, List.of("submitter"), null);
        return Objects.requireNonNull(officer.access().createToken(token).secret());
    }
}
