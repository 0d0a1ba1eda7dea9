package org.chancery.icao.lint;

import static org.chancery.icao.Edits.edit;
import static org.chancery.icao.Edits.flipped;
import static org.chancery.icao.Edits.hex;
import static org.chancery.icao.Edits.insertAfter;
import static org.chancery.icao.Edits.members;
import static org.chancery.icao.Edits.remove;
import static org.chancery.icao.Edits.repeat;
import static org.chancery.icao.Edits.replace;
import static org.chancery.icao.Edits.signedAgain;
import static org.chancery.icao.Edits.with;
import static org.chancery.icao.Edits.without;
import static org.chancery.icao.Utopia.CLASSICAL;
import static org.chancery.icao.Utopia.CLASSICAL_DS;
import static org.chancery.icao.Utopia.POST_QUANTUM;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x509.Extension;
import org.chancery.icao.Utopia;
import org.chancery.icao.Utopia.Party;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.asn1.internal.Times;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.deviation.AffectedDocuments;
import org.chancery.icao.deviation.Description;
import org.chancery.icao.deviation.Deviation;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.deviation.DeviationType;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.signing.Mode;
import org.chancery.icao.x509.Crl;
import org.chancery.keys.Digest;
import org.chancery.testkit.PublicData;

/** Breaches in CRLs, master lists and EF.SOD. */
final class ListBreaches {
    private static final byte[] CRL = CLASSICAL.crl(CLASSICAL_DS.certificate()).encoded();
    private static final byte[] SOD =
            CLASSICAL_DS.securityObject(Utopia.files("PPUTO")).encoded();
    private static final Party LIST_SIGNER = CLASSICAL.listSigner("ECDSA-P256");
    private static final byte[] LIST = LIST_SIGNER
            .masterList(CLASSICAL, List.of(CLASSICAL.certificate(), POST_QUANTUM.certificate()))
            .encoded();

    private static final Party DEVIATION_SIGNER = CLASSICAL.deviationListSigner("ECDSA-P256");
    private static final byte[] DEVIATIONS = DEVIATION_SIGNER
            .deviationList(
                    CLASSICAL,
                    List.of(new Deviation(
                            AffectedDocuments.signedBy(CLASSICAL_DS.certificate()),
                            List.of(Description.of(DeviationType.DG_HASH_WRONG, "DG2", "Hashed twice")))))
            .encoded();

    private ListBreaches() {}

    static List<Breach> all() {
        return Stream.of(
                        crls(),
                        signedData(),
                        masterLists(),
                        deviationLists(),
                        deviations(),
                        securityObjects(),
                        signatures())
                .flatMap(List::stream)
                .toList();
    }

    /** The body's members are version, algorithm, issuer, thisUpdate, nextUpdate, entries and extensions. */
    private static List<Breach> crls() {
        byte[] reason = Der.sequence(Der.of(new Extension(Extension.reasonCode, false, hex("0a0101"))));
        return List.of(
                crl("crl.version", c -> remove(c, 0, 0)),
                crl("crl.same-algorithm", c -> insertAfter(c, hex("0500"), 1, 0)),
                crl("crl.next-update", c -> remove(c, 0, 4)),
                crl("crl.next-update", c -> replace(c, Times.encode(Utopia.START), 0, 4)),
                crl(
                        "crl.interval",
                        c -> replace(c, Times.encode(Utopia.months(4).notAfter()), 0, 4)),
                crl("crl.no-empty-list", c -> remove(c, 0, 5, 0)),
                crl("crl.authority-key-id", c -> without(c, Extension.authorityKeyIdentifier)),
                crl("crl.number", c -> with(c, Extension.cRLNumber, false, Der.integer(-1))),
                crl("crl.extension-forbidden", c -> with(c, Extension.deltaCRLIndicator, true, Der.integer(0))),
                crl("crl.extension-not-critical", c -> with(c, Extension.cRLNumber, true, Der.integer(1))),
                crl("crl.entry-extension-forbidden", c -> insertAfter(c, reason, 0, 5, 0, 1)),
                crl(
                        "time.encoding",
                        c -> replace(c, Times.encodeGeneralized(Tag.GENERALIZED_TIME, Utopia.START), 0, 5, 0, 1)));
    }

    /** SignedData's members are version, digests, content, certificates and signers. */
    private static List<Breach> signedData() {
        byte[] sha1 = Der.of(Digest.SHA_1.identifier());
        return List.of(
                sod("cms.version", d -> replace(d, Der.integer(1), 0)),
                sod("cms.no-crls", d -> insertAfter(d, Der.tagged(Tag.constructed(1), CRL), 3)),
                sod("cms.signed", d -> remove(d, 4, 0)),
                sod("cms.one-signer", d -> repeat(d, 4, 0)),
                sod("cms.digest-listed", d -> remove(d, 1, 0)),
                sod("cms.signer-version", d -> replace(d, Der.integer(3), 4, 0, 0)),
                sod("cms.signed-attributes", d -> remove(d, 4, 0, 3, 0)),
                sod("digest.admitted", d -> replace(replace(d, sha1, 1, 0), sha1, 4, 0, 2)),
                sod("digest.no-parameters", d -> insertAfter(d, hex("0500"), 4, 0, 2, 0)));
    }

    private static List<Breach> masterLists() {
        byte[] signer = LIST_SIGNER.certificate().encoded();
        byte[] purposeless = signedAgain(without(signer, Extension.extendedKeyUsage), CLASSICAL.key());
        byte[] csca = CLASSICAL.certificate().encoded();
        return List.of(
                list("master-list.version", d -> content(d, c -> replace(c, Der.integer(1), 0))),
                list("master-list.der-order", d -> content(d, c -> edit(c, ListBreaches::reversed, 1))),
                list("master-list.signing-time", d -> remove(d, 4, 0, 3, 1)),
                list("master-list.signer-embedded", d -> embedding(d, csca)),
                list("master-list.signer-kind", d -> embedding(d, purposeless, csca)),
                list("master-list.csca-embedded", d -> embedding(d, signer)),
                list("master-list.own-csca", d -> content(d, c -> remove(c, 1, 0))),
                list("master-list.only-cscas", d -> content(d, c -> replace(c, Der.set(List.of(csca, signer)), 1))),
                list("master-list.no-duplicates", d -> content(d, c -> repeat(c, 1, 0))));
    }

    private static List<Breach> deviationLists() {
        byte[] signer = DEVIATION_SIGNER.certificate().encoded();
        byte[] purposeless = signedAgain(without(signer, Extension.extendedKeyUsage), CLASSICAL.key());
        byte[] csca = CLASSICAL.certificate().encoded();
        return List.of(
                deviationList("deviation-list.version", d -> content(d, c -> replace(c, Der.integer(1), 0))),
                deviationList("deviation-list.signing-time", d -> remove(d, 4, 0, 3, 1)),
                deviationList("deviation-list.signer-embedded", d -> embedding(d, csca)),
                deviationList("deviation-list.signer-kind", d -> embedding(d, purposeless, csca)),
                deviationList("deviation-list.csca-embedded", d -> embedding(d, signer)),
                deviationList("deviation-list.no-unsigned-attributes", d -> insertAfter(d, hex("a100"), 4, 0, -1)));
    }

    /** A deviation's members are its selectors and its descriptions, each of text, type and part. */
    private static List<Breach> deviations() {
        byte[] backwards = Der.tagged(
                Tag.constructed(4),
                Times.encodeGeneralized(Tag.GENERALIZED_TIME, Utopia.NOW),
                Times.encodeGeneralized(Tag.GENERALIZED_TIME, Utopia.START));
        return List.of(
                deviation("deviation.bounded", d -> remove(d, 0, 0)),
                deviation("deviation.document-code", d -> replace(d, hex("80027070"), 0, 0)),
                deviation("deviation.period", d -> replace(d, backwards, 0, 0)),
                deviation("deviation.numbers", d -> replace(d, hex("a500"), 0, 0)),
                deviation("deviation.digest", d -> replace(d, hex("83020102"), 0, 0)),
                deviation("deviation.described", d -> remove(d, 1, 0)),
                deviation("deviation.text", d -> replace(d, hex("130140"), 1, 0, 0)),
                deviation("deviation.type", d -> replace(d, hex("06022a03"), 1, 0, 1)),
                deviation("deviation.part", d -> remove(d, 1, 0, 2)));
    }

    private static Breach deviationList(String rule, UnaryOperator<byte[]> change) {
        return new Breach(rule, () -> Lint.deviationList(DeviationList.read(edit(DEVIATIONS, change, 1, 0))));
    }

    private static Breach deviation(String rule, UnaryOperator<byte[]> change) {
        return deviationList(rule, d -> content(d, c -> edit(c, change, 1, 0)));
    }

    /** The content's members are version, hash algorithm, hashes and versions. */
    private static List<Breach> securityObjects() {
        byte[] purpose = Der.sequence(Der.of(new ASN1ObjectIdentifier("2.23.136.1.1.3")));
        return List.of(
                new Breach(
                        "sod.tag",
                        () -> Lint.securityObject(
                                SecurityObject.read(Element.of(SOD).content()))),
                sod("sod.content-type", d -> replace(d, Der.of(new ASN1ObjectIdentifier("1.3.27.1.1.1")), 2, 0)),
                sod("sod.version", d -> content(d, c -> remove(c, 3))),
                sod("sod.version-info", d -> content(d, c -> replace(c, hex("1303312e38"), 3, 0))),
                sod("sod.data-group-numbers", d -> content(d, c -> replace(c, Der.integer(17), 2, 2, 0))),
                sod("sod.mandatory-data-groups", d -> content(d, c -> remove(c, 2, 1))),
                sod("sod.hash-length", d -> content(d, c -> replace(c, Der.octets(new byte[20]), 2, 0, 1))),
                sod("sod.signer-embedded", d -> remove(d, 3)),
                sod("sod.signer-kind", d -> edit(d, ds -> with(ds, Extension.extendedKeyUsage, true, purpose), 3, 0)),
                new Breach(
                        "sod.hybrid-marker",
                        () -> Lint.securityObject(SecurityObject.read(edit(
                                Utopia.hybrid(Mode.HYBRID_1, Utopia.files("PPUTO"))
                                        .get(ElementaryFile.SOD),
                                d -> remove(d, 4, 1),
                                0,
                                1,
                                0)))),
                sod("sod.no-unsigned-attributes", d -> insertAfter(d, hex("a100"), 4, 0, -1)));
    }

    private static List<Breach> signatures() {
        byte[] root = CLASSICAL.certificate().encoded();
        return List.of(
                new Breach(
                        "signature.valid",
                        () -> FileLint.of(flipped(SOD, SOD.length - 1, 1)).findings()),
                new Breach(
                        "signature.valid",
                        () -> FileLint.of(flipped(root, root.length - 1, 1)).findings()),
                new Breach(
                        "signature.regular",
                        () -> FileLint.of(PublicData.bytes("masterlists/icao-2023-03-10.ml"))
                                .findings()));
    }

    private static Breach crl(String rule, UnaryOperator<byte[]> change) {
        return new Breach(rule, () -> Lint.crl(Crl.read(change.apply(CRL))));
    }

    private static Breach sod(String rule, UnaryOperator<byte[]> change) {
        return new Breach(rule, () -> Lint.securityObject(SecurityObject.read(edit(SOD, change, 0, 1, 0))));
    }

    private static Breach list(String rule, UnaryOperator<byte[]> change) {
        return new Breach(rule, () -> Lint.masterList(MasterList.read(edit(LIST, change, 1, 0))));
    }

    private static byte[] content(byte[] signedData, UnaryOperator<byte[]> change) {
        return edit(signedData, change, 2, 1, 0, 0);
    }

    private static byte[] embedding(byte[] signedData, byte[]... certificates) {
        return replace(signedData, Der.tagged(Tag.constructed(0), certificates), 3);
    }

    private static byte[] reversed(byte[] set) {
        return Der.tagged(Tag.SET, members(set).reversed().toArray(byte[][]::new));
    }
}
