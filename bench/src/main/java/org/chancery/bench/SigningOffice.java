package org.chancery.bench;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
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

    // Each code works once, so a second approver spares a wait for the next.
    private static final List<String> OFFICERS = List.of("requester", "approver-1", "approver-2");

    private final ChanceryClient service;
    private final String vault;
    private final String password = UUID.randomUUID().toString();
    private final Map<String, Authenticator> authenticators =
            OFFICERS.stream().collect(Collectors.toMap(name -> name, _ -> Authenticator.generate()));
    private final ChanceryClient requester;

    public SigningOffice(ChanceryClient service, String bootstrapSecret, String vault, Algorithm csca) {
        this.service = service;
        this.vault = vault;
        service.as(bootstrapSecret).initialize(setup(csca));
        requester = signedIn("requester");
        requester.access().createFacility(FACILITY);
    }

    public ChanceryClient officer() {
        return requester;
    }

    /** Certifies one signer that no benchmark can spend, and returns the facility's token. */
    public String certify(Algorithm ds) throws InterruptedException {
        UUID signer = requester.signer().create(signer(ds, 1_000_000_000L)).id();
        approve(requester.csca().requestCertificate(Csca.NewCertificate.forRequest(signer)), "approver-1");
        return newToken(requester);
    }

    /** Lets signers follow one another under a standing approval, and returns the facility's token. */
    public String rotate(Algorithm ds, long limit) throws InterruptedException {
        approve(requester.signer().requestRotation(signer(ds, limit), 0), "approver-1");
        UUID first = requester.signer().list().getFirst().id();
        approve(requester.csca().requestStandingApproval(first, 1000, 30), "approver-2");
        return newToken(requester);
    }

    private Installation.Setup setup(Algorithm csca) {
        var urls = new Installation.CrlUrls(
                List.of("https://utopia.example/classical.crl"), List.of("https://utopia.example/post-quantum.crl"));
        List<Installation.Officer> officers = OFFICERS.stream()
                .map(name -> new Installation.Officer(
                        name, password, authenticator(name).secret()))
                .toList();
        return new Installation.Setup(
                "UTO",
                "Utopia",
                "test",
                null,
                "csca@utopia.example",
                urls,
                List.of(vault),
                null,
                officers,
                Csca.NewKey.of(csca.name(), vault),
                null);
    }

    private Signer.NewDocumentSigner signer(Algorithm ds, long limit) {
        return new Signer.NewDocumentSigner(FACILITY, ds.name(), vault, null, null, limit, null, null);
    }

    private void approve(Ceremonies.Ceremony ceremony, String officer) throws InterruptedException {
        signedIn(officer).ceremonies().approve(ceremony.id(), ceremony.digest(), authenticator(officer));
    }

    /** One more submitter of the facility. */
    public static String newToken(ChanceryClient officer) {
        var token = new Access.NewToken("bench", FACILITY, List.of("submitter"), null);
        return Objects.requireNonNull(officer.access().createToken(token).secret());
    }

    private ChanceryClient signedIn(String officer) {
        return service.as(service.access().signIn(officer, password).token());
    }

    private Authenticator authenticator(String officer) {
        return Objects.requireNonNull(authenticators.get(officer));
    }
}
