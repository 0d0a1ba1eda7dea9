package org.chancery.service.signer;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.service.api.Problem;
import org.chancery.service.exchange.Profile;
import org.chancery.service.exchange.Wishes;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/** What kind of Document Signer to make. It is the content of a ceremony that starts a rotation, with its stock. */
public record Specification(
        String facility,
        String algorithm,
        String vault,
        @Nullable String classicalVault,
        Line line,
        List<String> documentTypes,
        long limit,
        int keyUsageDays,
        int documentYears) {

    public static final long USUAL_LIMIT = 100_000;

    public static Specification of(SignerRequest request) {
        Algorithm algorithm = Problem.inField("algorithm", () -> Algorithms.named(request.algorithm()));
        return new Specification(
                request.facility(),
                algorithm.name(),
                request.vault(),
                request.classicalVault(),
                Objects.requireNonNullElse(request.line(), Line.of(algorithm)),
                Objects.requireNonNullElse(request.documentTypes(), Wishes.PASSPORTS).stream()
                        .distinct()
                        .sorted()
                        .toList(),
                Objects.requireNonNullElse(request.limit(), USUAL_LIMIT),
                Objects.requireNonNullElse(request.keyUsageDays(), Wishes.USUAL_KEY_USAGE_DAYS),
                Objects.requireNonNullElse(request.documentYears(), Wishes.USUAL_DOCUMENT_YEARS));
    }

    Wishes wishes(@Nullable UUID rotation, @Nullable Instant from) {
        return new Wishes(Profile.DOCUMENT_SIGNER, line, documentTypes, keyUsageDays, documentYears, rotation, from);
    }

    Duration keyUsage() {
        return Duration.ofDays(keyUsageDays);
    }
}
