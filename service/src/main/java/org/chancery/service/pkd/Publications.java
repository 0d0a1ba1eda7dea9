package org.chancery.service.pkd;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.ldif.internal.PkdLayout;
import org.chancery.icao.ldif.internal.PkdObject;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.service.installation.Line;
import org.chancery.service.store.HeldCertificate;
import org.chancery.service.store.HeldCrl;
import org.chancery.service.store.HeldList;
import org.chancery.service.store.Store;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What of the store goes into an export or a directory. Nothing revoked does. */
@Component
public final class Publications {
    private final Store store;
    private final SignedLists signed;
    private final Directory directory;

    Publications(Store store, SignedLists signed, Directory directory) {
        this.store = store;
        this.signed = signed;
        this.directory = directory;
    }

    /** The whole LDIF file, made while it is read. */
    public Stream<String> ldif(Edition edition, Reach reach) {
        return new PkdLayout(PkdLayout.DOWNLOAD).ldif(objects(edition, reach));
    }

    /** In the order in which a reader can check them: CSCAs, CRLs, Document Signers, lists. */
    public Stream<PkdObject> objects(Edition edition, Reach reach) {
        // Leaving an outdated CRL out would not do: a directory would then delete the later one that it holds.
        if (!directory.isCurrent()) {
            throw Directory.withheld();
        }
        Stream<PkdObject> signers = store.signers(reach.scope())
                .filter(held -> held.kind() == CertificateKind.DOCUMENT_SIGNER && !held.revoked())
                .map(HeldCertificate::certificate)
                .filter(edition::admits)
                .map(PkdObject::of);
        Stream<PkdObject> anchors = Stream.concat(cscas(edition, reach), crls(edition, reach));
        return Stream.concat(Stream.concat(anchors, signers), lists(edition, reach));
    }

    private Stream<PkdObject> cscas(Edition edition, Reach reach) {
        return store.cscas(reach.scope()).stream()
                .filter(held -> !held.revoked() && edition.admits(held.certificate()))
                .sorted(ownFirst(HeldCertificate::own))
                .map(held -> PkdObject.of(held.certificate()));
    }

    private Stream<PkdObject> crls(Edition edition, Reach reach) {
        return store.crls(reach.scope())
                .filter(held -> edition.admits(held.crl().signatureAlgorithm()))
                .sorted(ownFirst(HeldCrl::own))
                .map(held -> PkdObject.of(held.crl()));
    }

    /** A foreign master list is left out, since it would hand the reader CSCAs that this PKD does not trust. */
    private Stream<PkdObject> lists(Edition edition, Reach reach) {
        Set<String> published = Arrays.stream(ListKind.values())
                .flatMap(kind ->
                        Stream.of(Edition.CONFORMANT, edition).flatMap(each -> signed.latest(kind, each).stream()))
                .map(SignedLists.SignedList::fingerprint)
                .collect(Collectors.toSet());
        return store.lists(reach.scope())
                .filter(held -> held.own() == null
                        ? held.kind() == ObjectKind.DEVIATION_LIST
                        : published.contains(held.fingerprint()))
                .sorted(ownFirst(HeldList::own))
                .map(held -> SignedData.read(held.encoded()))
                .filter(edition::admits)
                .flatMap(list -> PkdObject.of(list).stream());
    }

    /** Where two would share a name the first keeps it, and that must be the one that today's readers can use. */
    private static <T> Comparator<T> ownFirst(Function<T, @Nullable Line> own) {
        return Comparator.comparingInt(held -> {
            Line line = own.apply(held);
            return line == null ? 2 : line == Line.CLASSICAL ? 0 : 1;
        });
    }
}
