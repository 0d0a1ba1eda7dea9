package org.chancery.cli.demo;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;
import org.chancery.agent.Agent;
import org.chancery.agent.Listener;
import org.chancery.cli.progress.Progress;
import org.chancery.cli.progress.Step;
import org.chancery.cli.remote.CscaExport;
import org.chancery.cli.terminal.DocumentFolders;
import org.chancery.client.Access;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.Installation;
import org.chancery.client.Pkd;
import org.chancery.client.Signer;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.keys.Algorithm;

/** The five steps. Each uses only the REST client and the agent, as a user's own program would. */
final class Story {
    static final String WAITING = "   Waiting for the service";

    private static final String STATE = "UTO";
    private static final String FACILITY = "print-1";
    private static final String PUBLISHED = "https://pkd.utopia.example/published/";

    private final ChanceryClient service;
    private final Choice choice;
    private final Path out;
    private final Consumer<String> narrator;

    Story(ChanceryClient service, Choice choice, Path out, Consumer<String> narrator) {
        this.service = service;
        this.choice = choice;
        this.out = out;
        this.narrator = narrator;
    }

    /** Sends the holders, from a file or made up. */
    interface Holders {
        Batches.Batch submit(Batches batches) throws IOException;
    }

    Outcome tell(String bootstrapSecret, List<Installation.Officer> first, Holders holders)
            throws IOException, InterruptedException {
        Officers officers = setUp(bootstrapSecret, first);
        certifySigners(officers);
        Batches.Batch batch = sign(machine(officers, "register", "submitter"), holders);
        Agent.Tally chips = encode(machine(officers, "encoder-line", "agent"), batch.documents());
        publish(officers);
        return Outcome.gather(officers.one(), choice, batch.documents(), chips.encoded(), out);
    }

    private Officers setUp(String bootstrapSecret, List<Installation.Officer> first) throws InterruptedException {
        announce("1. Setting up a test installation for Utopia, with two officers and an "
                + choice.classical().csca() + " CSCA");
        var crlUrls = new Installation.CrlUrls(
                List.of(PUBLISHED + "crls/classical.crl"), List.of(PUBLISHED + "crls/post-quantum.crl"));
        service.as(bootstrapSecret)
                .initialize(new Installation.Setup(
                        STATE,
                        "Utopia",
                        "test",
                        null,
                        "csca@utopia.example",
                        crlUrls,
                        choice.vaults(),
                        null,
                        first,
                        key(choice.classical().csca()),
                        null));
        Officers officers = new Officers(service, first);
        if (choice.csca().postQuantum()) {
            announce("   One officer requests an " + choice.csca()
                    + " CSCA, the other approves, and the old key signs the link");
            officers.together(
                    officer -> officer.csca().requestKey(key(choice.csca()).activeAtOnce()));
        }
        officers.one().access().createFacility(FACILITY);
        return officers;
    }

    private void certifySigners(Officers officers) throws InterruptedException {
        String step = "2.";
        for (Choice.Pairing pairing : choice.signers()) {
            Algorithm ds = pairing.ds();
            announce(step + " The signer makes an " + ds + " key and a PKCS#10 request, and the CSCA certifies it");
            var wish = new Signer.NewDocumentSigner(
                    FACILITY, ds.name(), Choice.vault(ds), pairing.line(), List.of("P"), null, null, null);
            certify(
                    officers,
                    officers.one()
                            .signer()
                            .create(wish.classicalHalfIn(Choice.classicalVault(ds)))
                            .id());
            step = "  ";
        }
        if (choice.mode().hybrid()) {
            announce("   The officers set the mode " + choice.mode() + " for all passports");
            officers.together(officer -> officer.signer()
                    .requestMode(new Signer.NewMode(choice.mode().toString(), null, "P", null)));
        }
    }

    private Batches.Batch sign(ChanceryClient submitter, Holders holders) throws IOException {
        Progress.begin("   Sending the batch");
        Batches.Batch batch = holders.submit(submitter.batches());
        announce("3. A batch of " + batch.documents()
                + " has arrived, and each document gets its data groups and EF.SOD");
        Step signing = Progress.begin("   Signing", batch.documents(), "documents");
        Batches.Batch signed = submitter.batches().results(batch.id(), false, _ -> signing.advance());
        if (signed.waitingFor() != null) {
            throw new IllegalStateException("The batch cannot be signed: " + signed.waitingFor());
        }
        return signed;
    }

    private Agent.Tally encode(ChanceryClient agent, int documents) throws IOException {
        announce(
                "4. The agent writes each to a virtual chip, reads it back under PACE and runs passive authentication");
        var folders = new DocumentFolders(out.resolve("documents"));
        Step writing = Progress.begin("   Writing", documents, "chips");
        return Agent.virtual(agent, 2).runOnce(new Listener() {
            @Override
            public void encoded(String documentNumber, DocumentFiles files) {
                folders.save(documentNumber, files);
                writing.advance();
            }

            @Override
            public void spoiled(String documentNumber, String reason) {
                narrator.accept("   The chip of " + documentNumber + " was spoiled: " + reason);
            }
        });
    }

    private void publish(Officers officers) throws IOException, InterruptedException {
        announce("5. Each line issues its CRL, and a master list signer exports the master list");
        ChanceryClient officer = officers.one();
        officer.csca().keys().forEach(key -> officer.csca().issueCrl(key.line()));
        certify(
                officers,
                officer.pkd()
                        .createListSigner(
                                Pkd.ListKind.MASTER_LIST,
                                choice.listSigner().name(),
                                Choice.vault(choice.listSigner()),
                                Choice.classicalVault(choice.listSigner()))
                        .id());
        Pkd.Edition edition = choice.last().line().equals("classical") ? Pkd.Edition.CONFORMANT : Pkd.Edition.COMPLETE;
        officers.together(requester -> requester.pkd().requestMasterList(edition));
        CscaExport.write(officer.csca(), out);
        Files.createDirectories(out.resolve("links"));
        Files.write(
                out.resolve("masterlist.ml"),
                officer.pkd().file(officer.pkd().lists().getLast().id()));
    }

    private void announce(String text) {
        narrator.accept(text);
        Progress.begin(WAITING);
    }

    private static void certify(Officers officers, UUID request) throws InterruptedException {
        officers.together(officer -> officer.csca().requestCertificate(Csca.NewCertificate.forRequest(request)));
    }

    private ChanceryClient machine(Officers officers, String name, String role) {
        var token = new Access.NewToken(name, FACILITY, List.of(role), null);
        return service.as(Objects.requireNonNull(
                officers.one().access().createToken(token).secret()));
    }

    private static Csca.NewKey key(Algorithm algorithm) {
        return Csca.NewKey.of(algorithm.name(), Choice.vault(algorithm))
                .classicalHalfIn(Choice.classicalVault(algorithm));
    }
}
