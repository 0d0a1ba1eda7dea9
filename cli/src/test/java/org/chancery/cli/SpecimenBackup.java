package org.chancery.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Csca;
import org.chancery.client.Documents;
import org.chancery.client.Installation;
import org.chancery.client.Signer;
import org.chancery.intake.Column;
import org.chancery.intake.Specimens;
import org.chancery.keys.VaultFile;
import org.chancery.testkit.Tokens;
import tools.jackson.databind.json.JsonMapper;

/**
 * Makes the backup of a small installation: a CSCA line on each token, a software vault with a Document Signer and the
 * key for personal data, a document by hashes, and two holders in the mode hybrid-2.
 */
final class SpecimenBackup {
    static final String PASSPHRASE = "a specimen backup's passphrase";

    /** It lies in the vault folder, and so travels in the backup. */
    static final String INVENTORY = "vaults/inventory.json";

    /** What the installation held, as its clients saw it. */
    record Inventory(
            Instant madeAt,
            List<Installation.Officer> officers,
            Documents.Signed single,
            UUID batch,
            List<Batches.Result> results,
            List<byte[]> crls) {}

    private final Staff staff = new Staff();

    private SpecimenBackup() {}

    static Path make(Path folder) throws IOException, InterruptedException {
        Path data = folder.resolve("data");
        VaultFile.createSoftware(Tokens.provision(data.resolve("vaults")).resolve("own.vault"));
        try (Served served = new Served(data)) {
            JsonMapper.shared().writeValue(data.resolve(INVENTORY), new SpecimenBackup().fill(served));
        }
        Path backup = folder.resolve("utopia.backup");
        Cli.run(
                        "backup",
                        backup,
                        "--data",
                        data,
                        "--passphrase-file",
                        Files.writeString(folder.resolve("passphrase"), PASSPHRASE))
                .succeeded();
        return backup;
    }

    private Inventory fill(Served served) throws InterruptedException {
        served.bootstrap()
                .initialize(staff.setup(
                        List.of("csca", "signer", "pkd"),
                        List.of("own", "classical", "post-quantum"),
                        Csca.NewKey.of("ECDSA-P256", "classical"),
                        null));
        ChanceryClient line = served.client().as(staff.signIn(served).facility());
        ChanceryClient officer = staff.requester;
        UUID classical = officer.signer()
                .create(new Signer.NewDocumentSigner("works", "ECDSA-P256", "own", null, null, 100L, null, null))
                .id();
        staff.approve(officer.csca()
                .requestCertificate(Csca.NewCertificate.forRequest(classical))
                .id());
        Documents.Signed single = line.documents().sign(Staff.document(0));

        staff.approve(officer.csca()
                .requestKey(Csca.NewKey.of("ML-DSA-44", "post-quantum").activeAtOnce())
                .id());
        staff.certifySigner(100);
        staff.approve(officer.signer()
                .requestMode(new Signer.NewMode("hybrid-2", null, null, null))
                .id());
        UUID batch = line.batches().submitHolders(holders().iterator()).id();
        var results = new ArrayList<Batches.Result>();
        line.batches().results(batch, true, results::add);

        List<byte[]> crls = Stream.of("classical", "post-quantum")
                .map(each -> officer.csca().issueCrl(each).encoded())
                .toList();
        return new Inventory(Instant.now(), staff.officers, single, batch, results, crls);
    }

    private static Stream<Batches.Holder> holders() {
        return new Specimens("V", 2, "UTO", LocalDate.now(ZoneOffset.UTC))
                .holders()
                .map(holder -> new Batches.Holder(
                        holder.text(Column.DOCUMENT_NUMBER),
                        null,
                        holder.text(Column.SURNAME),
                        holder.text(Column.GIVEN_NAMES),
                        null,
                        null,
                        "UTO",
                        holder.text(Column.DATE_OF_BIRTH),
                        holder.text(Column.SEX),
                        holder.text(Column.DATE_OF_EXPIRY),
                        null,
                        holder.portrait()));
    }
}
