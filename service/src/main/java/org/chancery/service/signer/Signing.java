package org.chancery.service.signer;

import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.signing.Checked;
import org.chancery.icao.signing.DocumentSigner;
import org.chancery.icao.signing.LintFailure;
import org.chancery.icao.signing.Verified;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.SigningKey;
import org.chancery.keys.VaultException;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.chancery.service.installation.Line;
import org.chancery.service.vault.KeyPurpose;
import org.chancery.service.vault.Keys;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Signs EF.SODs, never past a Document Signer's limits in time or count. */
@Component
public final class Signing {
    private static final int MOST_FRUITLESS_ROUNDS = 5;

    private final DocumentSigners signers;
    private final Rotations rotations;
    private final Keys keys;
    private final Clock clock;
    private final Map<UUID, DocumentSigner> drafters = new ConcurrentHashMap<>();

    Signing(DocumentSigners signers, Rotations rotations, Keys keys, Clock clock) {
        this.signers = signers;
        this.rotations = rotations;
        this.keys = keys;
        this.clock = clock;
    }

    /** An EF.SOD that is verified, and not to be released until it is stored. */
    public record Signature<D>(D document, UUID signer, Certificate certificate, Verified<SecurityObject> sod) {}

    /** What was signed, and why the rest was not. */
    public record Run<D>(List<Signature<D>> signatures, Optional<Problem> obstacle) {}

    /** The line may be left open unless the facility signs under both. */
    public Shift shift(Facility facility, @Nullable Line wanted) {
        List<Ds> active = active(facility, wanted);
        if (active.isEmpty()) {
            rotations.supply(facility.name());
            active = active(facility, wanted);
        }
        if (active.isEmpty()) {
            throw Problem.conflict(
                    "The facility %s has no active Document Signer%s. One needs a certificate, time and quota left."
                            .formatted(facility.name(), wanted == null ? "" : " on the " + wanted + " line"));
        }
        if (active.stream().map(Ds::line).distinct().count() > 1) {
            throw Problem.invalid(
                    "line", "is needed, since this facility signs under both lines: classical or post-quantum");
        }
        return new Shift(active.getFirst().line(), active);
    }

    /** Signs as many of the documents as the facility can, going on to the next signer where one reaches its limit. */
    public <D extends Signable> Run<D> sign(Facility facility, @Nullable Line line, List<D> documents) {
        var signatures = new ArrayList<Signature<D>>();
        try {
            signAll(facility, line, new LinkedHashSet<>(documents), signatures);
            return new Run<>(signatures, Optional.empty());
        } catch (Problem obstacle) {
            return new Run<>(signatures, Optional.of(obstacle));
        } catch (VaultException e) {
            return new Run<>(
                    signatures,
                    Optional.of(new Problem(HttpStatus.SERVICE_UNAVAILABLE, String.valueOf(e.getMessage()))));
        } catch (LintFailure e) {
            return new Run<>(signatures, Optional.of(Problem.conflict(String.valueOf(e.getMessage()))));
        }
    }

    private <D extends Signable> void signAll(
            Facility facility, @Nullable Line line, Set<D> remaining, List<Signature<D>> signatures) {
        for (int fruitless = 0; ; ) {
            int before = signatures.size();
            Shift shift = shift(facility, line);
            for (Shift.Member member : shift.members()) {
                signWith(member, remaining.stream().filter(member::covers).toList(), signature -> {
                    signatures.add(signature);
                    remaining.remove(signature.document());
                });
            }
            if (remaining.isEmpty()) {
                return;
            }
            // Other threads may take a new key's whole quota before this one gets any.
            fruitless = signatures.size() == before ? fruitless + 1 : 0;
            if (fruitless == MOST_FRUITLESS_ROUNDS) {
                throw obstacle(shift, remaining.iterator().next());
            }
            rotations.supply(facility.name());
        }
    }

    private List<Ds> active(Facility facility, @Nullable Line line) {
        return signers.active(facility, clock.instant()).stream()
                .filter(ds -> line == null || ds.line() == line)
                .toList();
    }

    private <D extends Signable> void signWith(Shift.Member member, List<D> documents, Consumer<Signature<D>> done) {
        if (documents.isEmpty()) {
            return;
        }
        Ds ds = member.ds();
        DocumentSigner drafter = drafters.computeIfAbsent(
                ds.id(), _ -> new DocumentSigner(member.certificate(), ds.key().algorithm()));
        Interval usage = Objects.requireNonNull(ds.usage());
        SigningKey key = keys.signingKey(ds.key(), KeyPurpose.DOCUMENT_SIGNER);
        int granted = signers.reserve(ds.id(), documents.size());
        int used = 0;
        try {
            while (used < granted && usage.contains(clock.instant())) {
                D document = documents.get(used);
                Checked<SecurityObject> checked =
                        drafter.securityObject(document.dataGroupHashes()).check();
                // Counted first: a call that fails may still have signed.
                used++;
                done.accept(new Signature<>(document, ds.id(), member.certificate(), checked.sign(key)));
            }
        } catch (VaultException e) {
            // The next try must find the key again before it reserves, so an absent HSM does not drain the limit.
            keys.forget(ds.key());
            throw e;
        } finally {
            if (used < granted) {
                signers.release(ds.id(), granted - used);
            }
        }
    }

    private static Problem obstacle(Shift shift, Signable document) {
        return shift.objection(document)
                .map(fault -> Problem.invalid(List.of(fault)))
                .orElseGet(() ->
                        Problem.conflict("The Document Signer has reached its limit. Another must be certified."));
    }
}
