package org.chancery.service;

import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Access;
import org.chancery.client.Batches;
import org.chancery.client.Ceremonies;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Documents;
import org.chancery.client.Signer;
import org.chancery.intake.Specimens;
import org.chancery.keys.Digest;

/** A facility in a test, with one token that may both submit and encode. */
final class Works {
    private static final byte[] PORTRAIT = new Specimens("T", 1, "UTO", LocalDate.of(2027, 1, 1))
            .holders()
            .findFirst()
            .orElseThrow()
            .portrait();

    final String name;
    final String token;
    private final Office office;

    Works(Office office, String name) {
        this.office = office;
        this.name = name;
        this.token = newToken("submitter", "agent");
    }

    String newToken(String... roles) {
        return office.requester
                .access()
                .createToken(new Access.NewToken("line", name, List.of(roles), 3660))
                .secret();
    }

    ChanceryClient client() {
        return office.anonymous.as(token);
    }

    Signer.NewDocumentSigner specification(String algorithm, long limit) {
        return new Signer.NewDocumentSigner(name, algorithm, Office.vaultFor(algorithm), null, null, limit, null, null);
    }

    Signer.DocumentSigner newSigner(String algorithm, long limit) {
        return office.requester.signer().create(specification(algorithm, limit));
    }

    Signer.DocumentSigner certifiedSigner(String algorithm, long limit) {
        UUID id = newSigner(algorithm, limit).id();
        office.certify(id);
        return office.requester.signer().get(id);
    }

    Ceremonies.Ceremony setMode(String mode, String documentType, LocalDate from) {
        return office.approve(
                office.requester.signer().requestMode(new Signer.NewMode(mode, name, documentType, from)));
    }

    List<Signer.DocumentSigner> signers() {
        return office.requester.signer().list().stream()
                .filter(signer -> signer.facility().equals(name))
                .toList();
    }

    /** Starts a rotation under a standing approval, whose id it returns. */
    UUID rotate(String algorithm, long limit, int count, int days) {
        office.approve(office.requester.signer().requestRotation(specification(algorithm, limit), 0));
        return standingApproval(count, days);
    }

    UUID standingApproval(int count, int days) {
        return office.approve(office.requester
                        .csca()
                        .requestStandingApproval(signers().getLast().id(), count, days))
                .result();
    }

    Ceremonies.Ceremony revoke(Signer.DocumentSigner signer, boolean overrideSpacing) {
        UUID certificate = office.requester.csca().certificates().stream()
                .filter(issued -> issued.fingerprint().equals(signer.fingerprint()))
                .findFirst()
                .orElseThrow()
                .id();
        return office.approve(office.requester.csca().requestRevocation(certificate, "a test", overrideSpacing));
    }

    /** Valid for as long as a signer's default certificate allows. */
    Border.Passport passport() {
        Documents.Hashed document =
                hashed(Office.unique("P"), LocalDate.now(office.clock).plusYears(10));
        return new Border.Passport(sign(document), document.hashes());
    }

    Documents.Signed sign(Documents.Hashed document) {
        return client().documents().sign(document);
    }

    Batches.Batch submit(List<Documents.Hashed> documents) {
        return client().batches().submitHashes(documents.iterator());
    }

    /** Returns once the batch is signed. */
    Batches.Batch signHolders(Batches.Holder... holders) {
        Batches.Batch batch = client().batches().submitHolders(List.of(holders).iterator());
        return client().batches().results(batch.id(), false, _ -> {});
    }

    List<Batches.Result> results(Batches.Batch batch, boolean withFiles) {
        var results = new ArrayList<Batches.Result>();
        client().batches().results(batch.id(), withFiles, results::add);
        return results;
    }

    /** A document that no other test has. */
    static Documents.Hashed hashed() {
        return hashed(Office.unique("H"), null);
    }

    static Documents.Hashed hashed(String number, LocalDate expiry) {
        return new Documents.Hashed(number, null, expiry, "SHA-256", Map.of(1, randomHash(), 2, randomHash()));
    }

    static List<Documents.Hashed> hashed(int count) {
        return Stream.generate(Works::hashed).limit(count).toList();
    }

    static Batches.Holder holder(String surname) {
        return holder(
                Office.unique("N"),
                surname,
                LocalDate.now(ZoneOffset.UTC).plusYears(5).toString());
    }

    static Batches.Holder holder(String number, String surname, String expiry) {
        return new Batches.Holder(
                number, null, surname, "Sample", null, null, "UTO", "1990-04-03", "F", expiry, null, PORTRAIT);
    }

    private static byte[] randomHash() {
        return Digest.SHA_256.hash(UUID.randomUUID().toString().getBytes(StandardCharsets.UTF_8));
    }
}
