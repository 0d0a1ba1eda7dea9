package org.chancery.cli.examine;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.OffsetDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.chancery.cli.terminal.Exit;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.inspect.SignatureAlgorithm;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.DocumentFolder;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.Authentication;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Standing;
import picocli.CommandLine.Command;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

/** {@code chancery verify}. */
@Command(
        name = "verify",
        description = "Run passive authentication on a document folder.",
        customSynopsis =
                "chancery verify DIR --trust FILE... [--crl FILE...] [--at TIME] [--require post-quantum] [--json]")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
public final class VerifyCommand implements Callable<Integer> {
    @Parameters(paramLabel = "DIR", description = "The chip's files: EF.SOD.bin, DG1.bin and so on.")
    private Path folder;

    @Option(
            names = "--trust",
            paramLabel = "FILE",
            arity = "1..*",
            required = true,
            description = "Certificates, master lists or LDIF files. Their CSCAs are trusted as given.")
    private List<Path> trust;

    @Option(
            names = "--crl",
            paramLabel = "FILE",
            arity = "1..*",
            description = "CRLs, or LDIF files with CRLs. Without one, revocation is undetermined.")
    private List<Path> crls = new ArrayList<>();

    @Option(
            names = "--at",
            paramLabel = "TIME",
            converter = Time.class,
            description = "Judge as of 2012-01-01 or 2012-01-01T09:30:00Z; UTC unless it says otherwise. Default: now.")
    private Instant at = Instant.now().truncatedTo(ChronoUnit.SECONDS);

    @Option(
            names = "--require",
            paramLabel = "post-quantum",
            converter = Requirement.class,
            description = "Both the DS's signature and the CSCA's must be post-quantum.")
    private Policy policy = Policy.ANY_ALGORITHM;

    @Mixin
    private Output output;

    record Report(
            boolean valid,
            List<String> reasons,
            List<String> warnings,
            String at,
            List<StepLine> steps,
            List<SignatureLine> signatures) {}

    record StepLine(String check, String outcome, String detail) {}

    record SignatureLine(String by, String algorithm, String standing) {
        SignatureLine(String by, SignatureAlgorithm algorithm) {
            this(
                    by,
                    algorithm.name(),
                    algorithm.standing().map(Standing::toString).orElse("none"));
        }
    }

    @Override
    public Integer call() throws IOException {
        DocumentFiles files = DocumentFolder.read(folder);
        Authentication result = verifier().check(files, at, policy);
        List<StepLine> steps = result.steps().stream()
                .map(step ->
                        new StepLine(step.check().toString(), step.outcome().toString(), step.detail()))
                .toList();
        var report = new Report(
                result.valid(), result.reasons(), result.warnings(), at.toString(), steps, signatures(files));
        output.result(report, () -> print(report));
        return report.valid() ? Exit.GOOD : Exit.INVALID;
    }

    private PassiveAuthentication verifier() throws IOException {
        List<Certificate> given = TrustFiles.certificates(trust, output);
        Anchors anchors = Anchors.of(given);
        if (anchors.isEmpty()) {
            output.note("Warning: the trust files hold no CSCA certificate");
        }
        List<Certificate> signers =
                given.stream().filter(certificate -> !certificate.isCsca()).toList();
        return new PassiveAuthentication(anchors, TrustFiles.crls(crls, output), signers);
    }

    private static List<SignatureLine> signatures(DocumentFiles files) {
        var lines = new ArrayList<SignatureLine>();
        for (Signer signer : signers(files)) {
            lines.add(new SignatureLine("DS", SignatureAlgorithm.of(signer)));
            signer.certificate()
                    .ifPresent(certificate -> lines.add(
                            new SignatureLine("CSCA", SignatureAlgorithm.of(certificate.signatureAlgorithm()))));
        }
        return lines;
    }

    private static List<Signer> signers(DocumentFiles files) {
        try {
            return files.find(ElementaryFile.SOD)
                    .map(sod -> SecurityObject.read(sod).signedData().signers())
                    .orElse(List.of());
        } catch (MalformedException reportedAsAStep) {
            return List.of();
        }
    }

    private void print(Report report) {
        output.table(report.steps().stream()
                .map(step -> List.of(step.check(), step.outcome(), step.detail()))
                .toList());
        output.line("");
        report.signatures()
                .forEach(line -> output.line("The " + line.by() + " signs with " + line.algorithm() + " (standing: "
                        + line.standing() + ")"));
        output.line((report.valid() ? "VALID at " : "NOT VALID at ") + report.at());
        report.reasons().forEach(reason -> output.line("  " + reason));
    }

    static final class Time implements ITypeConverter<Instant> {
        @Override
        public Instant convert(String typed) {
            String text = typed.strip().replace(' ', 'T');
            try {
                if (text.length() <= "2012-01-01".length()) {
                    return LocalDate.parse(text).atStartOfDay(ZoneOffset.UTC).toInstant();
                }
                var time = DateTimeFormatter.ISO_DATE_TIME.parseBest(text, OffsetDateTime::from, LocalDateTime::from);
                return time instanceof LocalDateTime local ? local.toInstant(ZoneOffset.UTC) : Instant.from(time);
            } catch (DateTimeParseException e) {
                throw new TypeConversionException(
                        "'" + typed + "' is not a time such as 2012-01-01 or 2012-01-01T09:30:00Z");
            }
        }
    }

    static final class Requirement implements ITypeConverter<Policy> {
        @Override
        public Policy convert(String typed) {
            if (!typed.equalsIgnoreCase("post-quantum")) {
                throw new TypeConversionException("only post-quantum can be required, not '" + typed + "'");
            }
            return Policy.POST_QUANTUM;
        }
    }
}
