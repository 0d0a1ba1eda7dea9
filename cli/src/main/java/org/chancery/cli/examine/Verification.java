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
import org.chancery.cli.terminal.Output;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.trust.Anchors;
import org.chancery.icao.trust.PassiveAuthentication;
import org.chancery.icao.trust.Policy;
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
    private Policy policy = Policy.ANY_ALGORITHM;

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
        var authentication = new PassiveAuthentication(anchors, TrustFiles.crls(crls, output), signers);
        return files -> {
            Instant time = at == null ? Instant.now().truncatedTo(ChronoUnit.SECONDS) : at;
            return VerificationReport.of(files, authentication.check(files, time, policy), time);
        };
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
