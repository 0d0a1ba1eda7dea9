package org.chancery.service.signer;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Digest;
import org.chancery.service.api.Problem;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/** A facility's Document Signers of one line that can sign at this moment. There is at least one. */
public final class Shift {
    private final Line line;
    private final List<Member> members;

    record Member(Ds ds, Certificate certificate) {
        boolean covers(Signable document) {
            return certificate.maySign(document.code()) && outlasts(document.expiry());
        }

        /** A document is valid to the end of its date of expiry. */
        private boolean outlasts(@Nullable LocalDate expiry) {
            return expiry == null || !expiry.isAfter(lastExpiry());
        }

        LocalDate lastExpiry() {
            return LocalDate.ofInstant(certificate.validity().notAfter().plusSeconds(1), ZoneOffset.UTC)
                    .minusDays(1);
        }
    }

    Shift(Line line, List<Ds> signers) {
        this.line = line;
        this.members = signers.stream()
                .map(ds -> new Member(ds, Objects.requireNonNull(ds.certificate())))
                .toList();
    }

    public Line line() {
        return line;
    }

    /** The hash function that suits these signers, for data groups that the service hashes itself. */
    public Digest digest() {
        return members.getFirst().ds().key().algorithm().digest();
    }

    /** Why none of them may sign the document, if that is so. */
    public Optional<Problem.Fault> objection(Signable document) {
        if (members.stream().anyMatch(member -> member.covers(document))) {
            return Optional.empty();
        }
        Optional<LocalDate> lastExpiry = members.stream()
                .filter(member -> member.certificate().maySign(document.code()))
                .map(Member::lastExpiry)
                .max(Comparator.naturalOrder());
        return Optional.of(lastExpiry
                .map(last -> new Problem.Fault(
                        null,
                        "dateOfExpiry",
                        "is after " + last + ", the last day that the Document Signer's certificate covers"))
                .orElseGet(() -> new Problem.Fault(
                        null,
                        "documentCode",
                        "no active Document Signer may sign documents of type " + document.code())));
    }

    List<Member> members() {
        return members;
    }
}
