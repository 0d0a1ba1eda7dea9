package org.chancery.cli.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.bouncycastle.asn1.ASN1Primitive;
import org.bouncycastle.asn1.BERTags;
import org.bouncycastle.asn1.DERTaggedObject;
import org.chancery.cli.remote.Remote;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.client.Reports;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.keys.Digest;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code issued} command. */
@Command(name = "issued", description = "Say whether a document was issued here, and with which key. Exit 1 if not.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class IssuedCommand implements Callable<Integer> {
    private static final int LARGEST_SOD = 1 << 20;

    @ArgGroup(multiplicity = "1")
    private Question question;

    @Mixin
    private Remote remote;

    private static final class Question {
        @Parameters(paramLabel = "NUMBER", description = "The document's number.")
        private @Nullable String number;

        @Option(names = "--sod", paramLabel = "FILE", description = "Its EF.SOD or EF.SOD2, or its document folder.")
        private @Nullable Path sod;

        @Option(names = "--sha256", paramLabel = "HEX", description = "The digest of that file.")
        private @Nullable String sha256;
    }

    record Answer(boolean issued, List<Reports.Issuance> documents) {}

    @Override
    public Integer call() throws IOException {
        List<Reports.Issuance> found = find(remote.client().reports());
        boolean issued = found.stream().anyMatch(document -> document.signedAt() != null);
        Output output = remote.output();
        output.result(new Answer(issued, found), () -> {
            output.line(issued ? "ISSUED" : "NOT ISSUED");
            found.forEach(document -> show(document, output));
        });
        return issued ? Exit.GOOD : Exit.INVALID;
    }

    private List<Reports.Issuance> find(Reports reports) throws IOException {
        if (question.number != null) {
            return reports.byNumber(question.number);
        }
        return reports.byDigest(question.sod == null ? Objects.requireNonNull(question.sha256) : digest(question.sod));
    }

    private static String digest(Path given) throws IOException {
        Path file = Files.isDirectory(given) ? given.resolve(ElementaryFile.SOD.fileName()) : given;
        if (Files.size(file) > LARGEST_SOD) {
            throw new IllegalArgumentException(file + ": too large for an EF.SOD");
        }
        byte[] bytes = Files.readAllBytes(file);
        // A file of another kind must not be answered with "not issued".
        byte[] sod = SecurityObject.read(bytes).encoded();
        // Some readers save it without its tag.
        byte[] tagged = sod[0] == ElementaryFile.SOD.tag()
                ? sod
                : new DERTaggedObject(true, BERTags.APPLICATION, 23, ASN1Primitive.fromByteArray(sod)).getEncoded();
        return HexFormat.of().formatHex(Digest.SHA_256.hash(tagged));
    }

    private static void show(Reports.Issuance document, Output output) {
        output.line("%s %s at %s, in the mode %s: %s"
                .formatted(
                        document.documentCode(),
                        Objects.requireNonNullElse(document.documentNumber(), "without a number"),
                        document.facility(),
                        document.mode(),
                        document.fate()));
        var rows = new ArrayList<List<String>>();
        add(rows, "Document", document.id());
        add(rows, "Batch", document.batch());
        add(rows, "Expires", document.dateOfExpiry());
        add(rows, "Signed", document.signedAt());
        add(rows, "EF.SOD", document.sodSha256());
        for (Reports.SignerKey signer : document.signers()) {
            add(rows, "Signer", "%s, %s, now %s".formatted(signer.id(), signer.algorithm(), signer.state()));
            add(rows, "Certificate", "serial " + signer.serial() + ", SHA-256 " + signer.fingerprint());
        }
        add(rows, "Replaces", document.replaces());
        add(rows, "Replaced by", document.replacedBy());
        output.table(rows);
    }

    private static void add(List<List<String>> rows, String name, @Nullable Object value) {
        if (value != null) {
            rows.add(List.of("  " + name, value.toString()));
        }
    }
}
