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
import java.util.HashMap;
import java.util.List;
import java.util.function.BinaryOperator;
import org.chancery.cli.terminal.Output;
import org.chancery.icao.inspect.VerificationReport;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.mrz.States;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.Holdings;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
import org.chancery.icao.trust.Result;
import org.chancery.icao.x509.Certificate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** The options of passive authentication, which {@code verify} and {@code read} share. */
public final class Verification {
    @Option(
            names = "--trust",
            paramLabel = "FILE",
            arity = "1..*",
            description = "Certificates, master lists or LDIF files. Their CSCAs are trusted as given.")
    private List<Path> trust = new ArrayList<>();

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
    private @Nullable Instant at;

    @Option(
            names = "--require",
            paramLabel = "post-quantum",
            converter = Requirement.class,
            description = "Both the DS's signature and the CSCA's must be post-quantum.")
    private Policy required = Policy.ANY_ALGORITHM;

    @Option(
            names = "--post-quantum-from",
            paramLabel = "COUNTRY=DATE",
            converter = DatedRequirement.class,
            description = "Require that of one country's documents from a day on, such as UT=2035-01-01. Repeatable.")
    private List<Dated> dated = new ArrayList<>();

    @Option(
            names = "--deviations",
            paramLabel = "FILE",
            arity = "1..*",
            description =
                    "Deviation lists, or LDIF files with them. One counts if its signer chains to a trusted CSCA.")
    private List<Path> deviationLists = new ArrayList<>();

    record Dated(String country, LocalDate from) {}

    /** Passive authentication as the options ask for it. */
    public interface Verifier {
        VerificationReport check(DocumentFiles files);
    }

    boolean hasTrust() {
        return !trust.isEmpty();
    }

    /** Reads the options' files. */
    public Verifier prepare(Output output) throws IOException {
        List<Certificate> given = TrustFiles.certificates(trust, output);
        Anchors anchors = Anchors.of(given);
        if (anchors.isEmpty()) {
            output.note(
                    hasTrust()
                            ? "Warning: the trust files hold no CSCA certificate"
                            : "Warning: without --trust, no document can be valid");
        }
        List<Certificate> signers =
                given.stream().filter(certificate -> !certificate.isCsca()).toList();
        Holdings holdings =
                Holdings.of(TrustFiles.crls(crls, output), signers, TrustFiles.deviationLists(deviationLists, output));
        var authentication = new PassiveAuthentication(anchors, holdings);
        Policy policy = policy();
        return files -> {
            Instant time = at == null ? Instant.now().truncatedTo(ChronoUnit.SECONDS) : at;
            return VerificationReport.of(authentication.check(files, time, policy), time);
        };
    }

    /** Of two dates for one country, the earlier holds. */
    private Policy policy() {
        var earliest = new HashMap<String, LocalDate>();
        dated.forEach(each -> earliest.merge(each.country(), each.from(), BinaryOperator.minBy(LocalDate::compareTo)));
        return new Policy(required.postQuantum(), earliest);
    }

    /** Each step, and the verdict. */
    public static void print(VerificationReport report, Output output) {
        output.table(report.steps().stream()
                .map(step -> List.of(step.check(), step.outcome().toString(), step.detail()))
                .toList());
        output.line("");
        report.signatures()
                .forEach(line -> output.line("The " + line.by() + " signs with " + line.algorithm() + " (standing: "
                        + line.standing() + ")"));
        boolean plain = report.result() == Result.VALID || report.result() == Result.INVALID;
        output.line((report.valid() ? "VALID at " : "NOT VALID at ")
                + report.at()
                + (plain ? "" : " (" + report.result() + ")"));
        report.reasons().forEach(reason -> output.line("  " + reason));
    }

    static final class DatedRequirement implements ITypeConverter<Dated> {
        @Override
        public Dated convert(String typed) {
            int equals = typed.indexOf('=');
            try {
                return new Dated(
                        States.countryNamed(typed.substring(0, Math.max(equals, 0))),
                        LocalDate.parse(typed.substring(equals + 1)));
            } catch (IllegalArgumentException | DateTimeParseException e) {
                throw new TypeConversionException("'" + typed + "' is not a country and a day, such as UT=2035-01-01");
            }
        }
    }

    /** A day, or a time that is in UTC unless it says otherwise. */
    public static final class Time implements ITypeConverter<Instant> {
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

    /** The one word that {@code --require} takes. */
    public static final class Requirement implements ITypeConverter<Policy> {
        @Override
        public Policy convert(String typed) {
            if (!typed.equalsIgnoreCase("post-quantum")) {
                throw new TypeConversionException("only post-quantum can be required, not '" + typed + "'");
            }
            return Policy.POST_QUANTUM;
        }
    }
}
