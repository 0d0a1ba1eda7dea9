package org.chancery.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.chancery.service.Expect.eventually;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.chancery.client.Agents;
import org.chancery.client.BatchFormat;
import org.chancery.client.BatchOptions;
import org.chancery.client.Batches;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Documents;
import org.chancery.client.Encoding;
import org.chancery.client.Sealing;
import org.chancery.client.SignServer;
import org.chancery.seal.SealCertificate;
import org.chancery.seal.SealKey;
import org.chancery.seal.Sealer;
import org.chancery.seal.Suite;
import tools.jackson.databind.json.JsonMapper;

/** A facility at work, with one of everything that a facility can own. */
final class Holdings {
    final Works works;
    final UUID signer;
    final Documents.Hashed hashed = Works.hashed();
    final Documents.Signed single;
    final Batches.Holder holder = Works.holder("Specimen");
    final Batches.Batch batch;
    final UUID check;
    final UUID journal = UUID.randomUUID();
    final UUID agent;
    final Encoding.Chip chip;
    final Encoding.Chip spoiled;
    final Encoding.Lease lease;
    final String worker = Office.unique("Worker");
    final Sealing.Key sealKey;
    final byte[] sealedMessage;
    final UUID sealedBatch;

    Holdings(Office office) throws IOException {
        works = office.facility();
        ChanceryClient machine = works.client();
        signer = works.certifiedSigner("ECDSA-P256", 100_000).id();
        single = machine.withIdempotencyKey(works.name).documents().sign(hashed);
        sealKey = office.requester.sealing().createKey(new Sealing.NewKey(works.name, "classical", 365));
        sealedMessage = sealed(office);
        sealedBatch = machine.sealing()
                .submit(new ByteArrayInputStream(sealedMessage))
                .id();
        batch = works.signHolders(holder, Works.holder("Specimen"), Works.holder("Specimen"), Works.holder("Specimen"));
        check = machine.batches()
                .intake()
                .check(BatchFormat.HASHES, List.of(hashed).iterator(), BatchOptions.DEFAULTS)
                .id();
        agent = machine.encoding()
                .agents()
                .enrol(journal, "line", List.of(new Agents.NewEncoder("one", "virtual", null)))
                .id();
        List<Encoding.Lease> leases = machine.encoding().claim(3, agent, null);
        chip = machine.encoding().begin(leases.get(0), "one");
        spoiled = machine.encoding()
                .report(machine.encoding().begin(leases.get(1), "one").id(), Encoding.Outcome.spoiled("torn"));
        lease = leases.get(2);
        office.requester
                .signServer()
                .add(new SignServer.NewWorker(works.name, worker, null, null, null, null, null, null));
        eventually(() -> machine.batches().get(sealedBatch).state().equals("signed"));
    }

    /** Whatever would show that an answer speaks of this facility. */
    List<String> marks() {
        return Stream.of(
                        works.name + "\"",
                        signer,
                        single.id(),
                        batch.id(),
                        sealedBatch,
                        check,
                        agent,
                        chip.id(),
                        chip.document(),
                        spoiled.id(),
                        lease.document(),
                        sealKey.id(),
                        sealKey.fingerprint())
                .map(Object::toString)
                .toList();
    }

    private byte[] sealed(Office office) throws IOException {
        SealKey.Made made = SealKey.generate(
                Suite.CLASSICAL, "Register", office.clock.instant().minus(Duration.ofDays(1)), 730, null);
        SealKey sender = SealKey.read(made.secretKey().getBytes(UTF_8), () -> "");
        SealCertificate shown = sender.certificate();
        office.approve(office.requester
                .sealing()
                .requestSender(new Sealing.NewSender(
                        "register", works.name, shown.armored().getBytes(UTF_8), shown.fingerprint())));
        var message = new ByteArrayOutputStream();
        byte[] row = JsonMapper.shared().writeValueAsBytes(Works.hashed());
        new Sealer(sender, SealCertificate.read(sealKey.certificate().getBytes(UTF_8)), office.clock.instant())
                .seal(Map.of("format", "hashes"), out -> out.write(row), message);
        return message.toByteArray();
    }

    /** A batch file of one holder, with this in the portrait's cell. */
    static byte[] zip(Batches.Holder holder, String portrait) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry("holders.csv"));
            zip.write("""
                    document_number,surname,given_names,nationality,date_of_birth,sex,date_of_expiry,portrait
                    %s,Specimen,Sample,UTO,1990-04-03,F,%s,%s
                    """.formatted(holder.documentNumber(), holder.dateOfExpiry(), portrait)
                    .getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry("face.jpg"));
            zip.write(holder.portrait());
        }
        return bytes.toByteArray();
    }
}
