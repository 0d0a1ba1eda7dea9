package org.chancery.service.store.web;

import static org.chancery.service.api.Role.INSPECTOR;
import static org.chancery.service.api.Role.OFFICER;
import static org.chancery.service.api.Role.OPERATOR;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.chancery.icao.inspect.VerificationReport;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.service.api.Needs;
import org.chancery.service.api.Problem;
import org.chancery.service.installation.Plays;
import org.chancery.service.installation.ServiceRole;
import org.chancery.service.store.Verifier;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RestController;

@RestController
@Plays(ServiceRole.PKD)
class VerificationRoutes {
    private final Verifier verifier;
    private final Clock clock;

    VerificationRoutes(Verifier verifier, Clock clock) {
        this.verifier = verifier;
        this.clock = clock;
    }

    record Presented(
            @NotNull byte[] sod,
            byte @Nullable [] sod2,
            @Nullable Map<String, byte[]> dataGroups,
            @Nullable Map<String, byte[]> hashes,
            byte @Nullable [] cardAccess,
            @Nullable Instant at,
            @Nullable Boolean requirePostQuantum) {}

    /** A damaged document is an answer, not a refusal. */
    @Needs({INSPECTOR, OFFICER, OPERATOR})
    @PostMapping("/api/v1/verifications")
    VerificationReport verify(@Valid @RequestBody Presented request) {
        DocumentFiles files = DocumentFiles.empty().with(ElementaryFile.SOD, request.sod());
        if (request.sod2() != null) {
            files = files.with(ElementaryFile.SOD2, request.sod2());
        }
        if (request.cardAccess() != null) {
            files = files.with(ElementaryFile.CARD_ACCESS, request.cardAccess());
        }
        Map<Integer, byte[]> hashes = numbered("hashes", request.hashes());
        for (var group : numbered("dataGroups", request.dataGroups()).entrySet()) {
            if (hashes.containsKey(group.getKey())) {
                throw Problem.invalid("hashes", "DG" + group.getKey() + " is given whole too; give one or the other");
            }
            files = files.with(ElementaryFile.ofDataGroup(group.getKey()).orElseThrow(), group.getValue());
        }
        Instant at = Objects.requireNonNullElseGet(request.at(), clock::instant).truncatedTo(ChronoUnit.SECONDS);
        return verifier.verify(files, hashes, at, Boolean.TRUE.equals(request.requirePostQuantum()));
    }

    private static Map<Integer, byte[]> numbered(String field, @Nullable Map<String, byte[]> given) {
        var numbered = new TreeMap<Integer, byte[]>();
        if (given != null) {
            given.forEach((number, value) -> {
                if (!number.matches("[1-9]|1[0-6]") || value == null) {
                    throw Problem.invalid(field, "must map the numbers 1 to 16 to base64");
                }
                numbered.put(Integer.valueOf(number), value);
            });
        }
        return numbered;
    }
}
