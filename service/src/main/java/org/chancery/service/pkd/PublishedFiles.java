package org.chancery.service.pkd;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.service.installation.Line;
import org.chancery.service.store.Fingerprints;
import org.chancery.service.store.HeldCertificate;
import org.chancery.service.store.Store;
import org.springframework.stereotype.Component;

/** What the stable URLs serve. */
@Component
public final class PublishedFiles {
    private final Directory directory;
    private final Store store;
    private final SignedLists lists;

    PublishedFiles(Directory directory, Store store, SignedLists lists) {
        this.directory = directory;
        this.store = store;
        this.lists = lists;
    }

    /** The kind is csca, link, crl, master-list or deviation-list. */
    public record PublishedFile(String kind, String path, String fingerprint) {}

    /** Each certificate goes by its fingerprint. */
    public List<PublishedFile> all() {
        var files = new ArrayList<PublishedFile>();
        own().forEach(held -> {
            String fingerprint = held.certificate().fingerprint();
            files.add(new PublishedFile(
                    held.kind() == CertificateKind.ROOT ? "csca" : "link",
                    "/published/certificates/" + fingerprint + ".cer",
                    fingerprint));
        });
        for (Line line : Line.values()) {
            directory
                    .latestCrl(line)
                    .filter(_ -> !directory.isOutdated(line))
                    .ifPresent(crl -> files.add(
                            new PublishedFile("crl", "/published/crls/" + line + ".crl", Fingerprints.of(crl))));
        }
        for (ListKind kind : ListKind.values()) {
            for (Edition edition : Edition.values()) {
                String path = "/published/" + kind + "s/" + edition + (kind == ListKind.MASTER_LIST ? ".ml" : ".dl");
                lists.latest(kind, edition)
                        .ifPresent(list -> files.add(new PublishedFile(kind.toString(), path, list.fingerprint())));
            }
        }
        return files;
    }

    /** The line's newest root or link, which has a URL of its own too. */
    public Optional<Certificate> newest(CertificateKind kind, Line line) {
        return own().filter(held -> held.kind() == kind && held.own() == line)
                .map(HeldCertificate::certificate)
                .max(Comparator.comparing(candidate -> candidate.validity().notBefore()));
    }

    private Stream<HeldCertificate> own() {
        return store.cscas(Store.Scope.OWN).stream().filter(held -> !held.revoked());
    }
}
