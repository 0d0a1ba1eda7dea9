package org.chancery.cli;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import org.chancery.client.Access;
import org.chancery.client.Authenticator;
import org.chancery.client.Ceremonies;
import org.chancery.client.Ceremonies.Ceremony;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.Documents;
import org.chancery.client.Installation;
import org.chancery.client.Signer;
import org.chancery.keys.Digest;

/** The officers of a served installation. There are enough of them that no approval waits for a new code. */
final class Staff {
    private static final String PASSWORD = "a test officer's password";

    final List<Installation.Officer> officers = IntStream.range(0, 4)
            .mapToObj(number -> new Installation.Officer(
                    "officer-" + number, PASSWORD, Authenticator.generate().secret()))
            .toList();
    ChanceryClient requester;
    String token;
    private ChanceryClient service;
    private int approvals;

    Installation.Setup setup(List<String> roles, List<String> vaults, Csca.NewKey csca, Map<String, String> pins) {
        var urls = new Installation.CrlUrls(
                List.of("https://utopia.example/c.crl"), List.of("https://utopia.example/pq.crl"));
        return new Installation.Setup(
                "UTO",
                "Utopia",
                "test",
                roles,
                "csca@utopia.example",
                roles.contains("csca") ? urls : null,
                vaults,
                null,
                officers,
                csca,
                pins);
    }

    Staff signIn(Served served) {
        return signIn(served.client());
    }

    Staff signIn(ChanceryClient anonymous) {
        service = anonymous;
        token = service.access().signIn("officer-0", PASSWORD).token();
        requester = service.as(token);
        return this;
    }

    Ceremony approve(UUID id) throws InterruptedException {
        Installation.Officer officer = officers.get(1 + approvals++ % (officers.size() - 1));
        Ceremonies ceremonies = service.as(
                        service.access().signIn(officer.name(), PASSWORD).token())
                .ceremonies();
        return ceremonies.approve(id, ceremonies.get(id).digest(), new Authenticator(officer.secondFactor()));
    }

    /** Adds the facility {@code works}, and returns its token. */
    String facility() {
        requester.access().createFacility("works");
        return requester
                .access()
                .createToken(new Access.NewToken("line", "works", List.of("submitter"), null))
                .secret();
    }

    void certifySigner(long limit) throws InterruptedException {
        UUID signer = requester
                .signer()
                .create(new Signer.NewDocumentSigner(
                        "works", "ML-DSA-44", "post-quantum", null, null, limit, null, null))
                .id();
        approve(requester
                .csca()
                .requestCertificate(Csca.NewCertificate.forRequest(signer))
                .id());
    }

    static Documents.Hashed document(int serial) {
        byte[] hash = Digest.SHA_256.hash(BigInteger.valueOf(serial).toByteArray());
        return new Documents.Hashed("K" + serial, null, null, "SHA-256", Map.of(1, hash, 2, hash));
    }
}
