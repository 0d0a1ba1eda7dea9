package org.chancery.bench;

import java.util.Iterator;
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
import org.chancery.icao.signing.Mode;
import org.chancery.keys.Algorithm;

/** Sets a new installation up as far as a facility that can sign. */
public final class SigningOffice {
    private static final String FACILITY = "bench";

    // Each code works once, so one approver for each ceremony spares a wait for the next.
    private static final List<String> OFFICERS =
            List.of("requester", "approver-1", "approver-2", "approver-3", "approver-4");

    private final Iterator<String> approvers = OFFICERS.listIterator(1);
    private final ChanceryClient service;

    private final String password = UUID.randomUUID().toString();
    private final Map<String, Authenticator> authenticators =
            OFFICERS.stream().collect(Collectors.toMap(name -> name, _ -> Authenticator.generate()));
    private final ChanceryClient requester;

    public SigningOffice(ChanceryClient service, String bootstrapSecret, Algorithm csca, List<String> vaults) {
        this.service = service;

        service.as(bootstrapSecret).initialize(setup(csca, vaults));
        requester = signedIn("requester");
        requester.access().createFacility(FACILITY);
    }

    public ChanceryClient officer() {
        return requester;
    }

    /** The test token for an algorithm. */
    public static String vault(Algorithm algorithm) {
        return algorithm.postQuantum() ? "post-quantum" : "classical";
    }

    /** Opens the post-quantum line beside the classical one. */
    public void link(Algorithm csca) throws InterruptedException {
        approve(requester
                .csca()
                .requestKey(Csca.NewKey.of(csca.name(), vault(csca)).activeAtOnce()));
    }

    public void setMode(Mode mode) throws InterruptedException {
        approve(requester.signer().requestMode(new Signer.NewMode(mode.toString(), null, null, null)));
    }

    /** Certifies one signer that no benchmark can spend, and returns the facility's token. */
    public String certify(Algorithm ds) throws InterruptedException {
        UUID signer = requester.signer().create(signer(ds, 1_000_000_000L)).id();
        approve(requester.csca().requestCertificate(Csca.NewCertificate.forRequest(signer)));
        return newToken(requester);
    }

    /** Lets signers follow one another under a standing approval, and returns the facility's token. */
    public String rotate(Algorithm ds, long limit) throws InterruptedException {
        approve(requester.signer().requestRotation(signer(ds, limit), 0));
        UUID first = requester.signer().list().getFirst().id();
        approve(requester.csca().requestStandingApproval(first, 1000, 30));
        return newToken(requester);
    }

    private Installation.Setup setup(Algorithm csca, List<String> vaults) {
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
                vaults,
                null,
                officers,
                Csca.NewKey.of(csca.name(), vault(csca)),
                null);
    }

    private Signer.NewDocumentSigner signer(Algorithm ds, long limit) {
        return new Signer.NewDocumentSigner(
                FACILITY,
                ds.name(),
                vault(ds),
                ds.postQuantum() ? "post-quantum" : "classical",
                null,
                limit,
                null,
                null);
    }

    private void approve(Ceremonies.Ceremony ceremony) throws InterruptedException {
        String officer = approvers.next();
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
