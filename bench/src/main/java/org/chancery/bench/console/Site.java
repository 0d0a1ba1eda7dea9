package org.chancery.bench.console;

import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.chancery.bench.store.SpecimenWorld;
import org.chancery.client.Authenticator;
import org.chancery.client.Ceremonies;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.Installation;
import org.chancery.client.Signer;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.VaultFile;
import org.chancery.service.Service;
import org.chancery.service.Settings;
import org.chancery.service.database.Database;
import org.chancery.service.postgres.EmbeddedPostgres;

/** A running installation of a given size, with an officer signed in at its console. */
final class Site implements AutoCloseable {
    private static final String VAULT = "software";
    private static final String FACILITY = "bench";
    private static final String ALGORITHM = "ECDSA-P256";
    private static final int SIGNERS = 10;
    private static final int CERTIFICATES_IN_A_HUNDRED = 3;

    private final String password = UUID.randomUUID().toString();
    // A code works once, so each approval has an officer of its own.
    private final Map<String, Authenticator> officers =
            Stream.of("requester", "first", "second").collect(toMap(name -> name, _ -> Authenticator.generate()));
    private final Path folder;
    private final int documents;
    private final EmbeddedPostgres postgres;
    private final Service service;

    Site(Path folder, int documents) throws IOException {
        this.folder = folder;
        this.documents = documents;
        VaultFile.createSoftware(
                Files.createDirectories(folder.resolve("vaults")).resolve(VAULT + ".vault"));
        postgres = EmbeddedPostgres.start(folder.resolve("postgres"));
        try {
            service = Service.start(Settings.local(folder, 0).withDatabase(Optional.of(Database.embedded(postgres))));
        } catch (RuntimeException e) {
            postgres.close();
            throw e;
        }
    }

    /** What a list of pages needs to know of a site. */
    record Stock(Console console, int documents, int certificates, UUID signer, UUID root) {}

    /** Keys, certificates and trust come through the API, and the documents by SQL. */
    Stock fill(SpecimenWorld world) throws IOException, InterruptedException {
        ChanceryClient.of(service.url())
                .as(service.bootstrapSecret().orElseThrow())
                .initialize(setup());
        ChanceryClient officer = signedIn("requester");
        officer.access().createFacility(FACILITY);
        var wanted = new Signer.NewDocumentSigner(FACILITY, ALGORITHM, VAULT, null, null, 1_000_000_000L, null, null);
        List<UUID> signers = Stream.generate(
                        () -> officer.signer().create(wanted).id())
                .limit(SIGNERS)
                .toList();
        approve("first", officer.csca().requestIssuance(null, null, false));

        int certificates = Math.ceilDiv(documents, 100) * CERTIFICATES_IN_A_HUNDRED;
        CompletableFuture<Void> filling =
                CompletableFuture.runAsync(new Filler(postgres, documents)::fill, Thread.ofVirtual()::start);
        Path ldif = world.ldif(folder.resolve("world.ldif"), certificates);
        filling.join();
        officer.store().importFile(ldif);
        approve(
                "second",
                officer.trust()
                        .requestTrust(world.cscas().stream()
                                .map(Certificate::fingerprint)
                                .toList()));
        new Filler(postgres, documents).vacuum();

        var console = new Console(service.url());
        console.signIn("requester", password, authenticator("requester").code(Instant.now()));
        return new Stock(
                console,
                documents,
                certificates,
                signers.getFirst(),
                officer.csca().keys().getFirst().root().id());
    }

    @Override
    public void close() {
        try (postgres) {
            service.close();
        }
    }

    private void approve(String name, Ceremonies.Ceremony ceremony) throws InterruptedException {
        signedIn(name).ceremonies().approve(ceremony.id(), ceremony.digest(), authenticator(name));
    }

    private ChanceryClient signedIn(String name) {
        ChanceryClient client = ChanceryClient.of(service.url());
        return client.as(client.access().signIn(name, password).token());
    }

    private Authenticator authenticator(String name) {
        return Objects.requireNonNull(officers.get(name));
    }

    private Installation.Setup setup() {
        return new Installation.Setup(
                "UTO",
                "Utopia",
                "test",
                null,
                "csca@utopia.example",
                new Installation.CrlUrls(
                        List.of("https://utopia.example/classical.crl"),
                        List.of("https://utopia.example/post-quantum.crl")),
                List.of(VAULT),
                null,
                officers.keySet().stream()
                        .map(name -> new Installation.Officer(
                                name, password, authenticator(name).secret()))
                        .toList(),
                Csca.NewKey.of(ALGORITHM, VAULT),
                null);
    }
}
