package org.chancery.bench.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.chancery.bench.ServiceProcess;
import org.chancery.client.Authenticator;
import org.chancery.client.Ceremonies;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Installation;
import org.chancery.icao.x509.Certificate;

/** A new PKD in a {@link ServiceProcess}. */
final class PkdProcess implements AutoCloseable {
    static final int HEAP_MEGABYTES = ServiceProcess.HEAP_MEGABYTES;

    private static final String VAULT = "software";
    private static final String PASSPHRASE = "CHANCERY_BENCH_PASSPHRASE";

    private final ServiceProcess process;
    private final String password = UUID.randomUUID().toString();
    private final Authenticator approvers = Authenticator.generate();
    private final ChanceryClient service;
    private final ChanceryClient officer;

    PkdProcess(Path data) throws IOException {
        Files.createDirectories(data.resolve("vaults/keys"));
        Files.writeString(
                data.resolve("vaults/" + VAULT + ".vault"),
                "type = software\nfolder = keys\npassphrase-env = " + PASSPHRASE + "\n");
        process = new ServiceProcess(
                data,
                data.resolve("vaults"),
                Map.of(PASSPHRASE, UUID.randomUUID().toString()));
        try {
            service = ChanceryClient.of(process.url());
            service.as(process.bootstrapSecret()).initialize(setup());
            officer = signedIn("requester");
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    ChanceryClient officer() {
        return officer;
    }

    void trust(Certificate csca) throws InterruptedException {
        Ceremonies.Ceremony ceremony = officer.trust().requestTrust(List.of(csca.fingerprint()));
        signedIn("approver").ceremonies().approve(ceremony.id(), ceremony.digest(), approvers);
    }

    @Override
    public void close() throws IOException {
        process.close();
    }

    private ChanceryClient signedIn(String name) {
        return service.as(service.access().signIn(name, password).token());
    }

    private Installation.Setup setup() {
        var officers = List.of(
                new Installation.Officer(
                        "requester", password, Authenticator.generate().secret()),
                new Installation.Officer("approver", password, approvers.secret()));
        return new Installation.Setup(
                "UTO",
                "Utopia",
                "test",
                List.of("pkd"),
                "pkd@utopia.example",
                null,
                List.of(VAULT),
                null,
                officers,
                null,
                null);
    }
}
