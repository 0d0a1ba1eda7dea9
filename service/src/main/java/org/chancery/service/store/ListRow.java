package org.chancery.service.store;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.internal.anchoring.Evidence;
import org.chancery.service.database.Row;
import org.chancery.service.installation.Line;
import org.jspecify.annotations.Nullable;

/** A stored list, without its bytes. The counts are of its members, duplicates included, and of their countries. */
record ListRow(
        Evidence.SignedList signed,
        ObjectKind kind,
        String country,
        String issuer,
        @Nullable Instant signedAt,
        int certificates,
        int countries,
        List<String> warnings,
        List<String> findings,
        @Nullable Line own) {
    static final String COLUMNS =
            "fingerprint, kind, country, issuer, signer, signed_at, fault, certificates, countries, warnings, findings, own_line";
    static final Comparator<ListRow> BY_AGE =
            Comparator.comparing(row -> Objects.requireNonNullElse(row.signedAt(), Instant.MIN));

    static ListRow read(Row row, Optional<Evidence.ListSigner> signer, Set<String> members) {
        return new ListRow(
                new Evidence.SignedList(row.text("fingerprint"), signer, row.optional("fault", row::text), members),
                row.word("kind", ObjectKind.class),
                row.text("country"),
                row.text("issuer"),
                row.orNull("signed_at", row::instant),
                row.integer("certificates"),
                row.integer("countries"),
                row.texts("warnings"),
                row.texts("findings"),
                Columns.own(row));
    }

    String fingerprint() {
        return signed.fingerprint();
    }

    Set<AnchorId> signedBy() {
        return signed.signer().map(Evidence.ListSigner::signedBy).orElse(Set.of());
    }

    /** A state may keep a classical and a post-quantum edition, and neither supersedes the other. */
    boolean isSameEdition(ListRow other) {
        return kind == other.kind && own == other.own && postQuantum() == other.postQuantum();
    }

    private boolean postQuantum() {
        return signed.signer()
                .filter(signer -> signer.certificate().key().postQuantum())
                .isPresent();
    }
}
