package org.chancery.service.store;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.chancery.icao.internal.anchoring.KeyTrust;
import org.chancery.service.api.Words;

/**
 * What a file held, and what it changed.
 *
 * @param added how many certificates, CRLs and lists were new to the store
 * @param gained the keys that became trusted, by a link or because a list came to count
 * @param lost the keys that ceased to be trusted, by a CRL
 */
public record ImportReport(
        UUID id,
        String name,
        String sha256,
        String actor,
        Instant importedAt,
        Outcome outcome,
        Counts counts,
        int added,
        List<ListSummary> lists,
        List<CrlSummary> crls,
        List<Shift> gained,
        List<Shift> lost,
        List<String> notes) {

    public enum Outcome {
        IMPORTED,
        /** These bytes were imported before, and nothing changed. */
        REPEATED,
        /** It shows what would happen, and nothing was stored. */
        TRIED;

        @Override
        public String toString() {
            return Words.of(this);
        }
    }

    /**
     * The file's certificates and its lists' members, duplicates included. Each is self-signed, a link, a signer's or without
     * an issuer, by the signatures that keys in the store verify. Those that break a lint rule are flagged.
     */
    public record Counts(
            int certificates,
            int distinct,
            int countries,
            int selfSigned,
            int links,
            int signers,
            int withoutIssuer,
            int flagged) {}

    /** A key whose standing changed, by the certificate that it is known by. */
    public record Shift(String fingerprint, String country, String subject, String reason) {
        static List<Shift> of(List<KeyTrust> keys) {
            return keys.stream()
                    .map(key -> new Shift(
                            key.face().fingerprint(),
                            key.id().country(),
                            key.face().certificate().subject().toString(),
                            key.reasons().getFirst()))
                    .toList();
        }
    }

    ImportReport tried() {
        return new ImportReport(
                id, name, sha256, actor, importedAt, Outcome.TRIED, counts, added, lists, crls, gained, lost, notes);
    }

    /** With its lists and CRLs as they stand now. */
    ImportReport repeated(Snapshot now) {
        return new ImportReport(
                id,
                name,
                sha256,
                actor,
                importedAt,
                Outcome.REPEATED,
                counts,
                0,
                lists.stream()
                        .map(list -> now.summary(now.list(list.fingerprint()).orElseThrow()))
                        .toList(),
                crls.stream()
                        .map(crl -> now.summary(now.crl(crl.fingerprint()).orElseThrow()))
                        .toList(),
                List.of(),
                List.of(),
                notes);
    }
}
