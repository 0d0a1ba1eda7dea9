package org.chancery.icao.lint;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.chancery.icao.Edits.hex;
import static org.chancery.icao.Edits.insertAfter;
import static org.chancery.icao.Edits.remove;
import static org.chancery.icao.Edits.repeat;
import static org.chancery.icao.Edits.replace;
import static org.chancery.icao.Edits.with;
import static org.chancery.icao.Edits.without;
import static org.chancery.icao.Utopia.CLASSICAL;
import static org.chancery.icao.Utopia.CLASSICAL_DS;
import static org.chancery.icao.x509.CertificateKind.DOCUMENT_SIGNER;
import static org.chancery.icao.x509.CertificateKind.LINK;
import static org.chancery.icao.x509.CertificateKind.MASTER_LIST_SIGNER;
import static org.chancery.icao.x509.CertificateKind.ROOT;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.asn1.x509.Extension;
import org.chancery.icao.Utopia;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.IcaoIdentifiers;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.asn1.internal.Times;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;

/** The body's members are version, serial, algorithm, issuer, validity, subject, key and extensions. */
final class CertificateBreaches {
    private static final Map<CertificateKind, Certificate> GOOD = Map.of(
            ROOT, CLASSICAL.certificate(),
            LINK, CLASSICAL.link(Utopia.csca("CSCA Utopia 2", "ECDSA-P256")),
            DOCUMENT_SIGNER, CLASSICAL_DS.certificate(),
            MASTER_LIST_SIGNER, CLASSICAL.listSigner("ECDSA-P256").certificate());
    private static final byte[] CONTACT = text(Tag.primitive(2), "pki.example");

    private CertificateBreaches() {}

    static List<Breach> all() {
        var all = new ArrayList<>(body());
        all.addAll(algorithms());
        all.addAll(extensions());
        ExtensionTable.ROWS.forEach(row -> all.addAll(table(row)));
        return all;
    }

    private static List<Breach> body() {
        return List.of(
                signer("encoding.der", c -> replace(c, hex("02020001"), 0, 1)),
                signer("certificate.version", c -> replace(c, Der.integer(1), 0, 0, 0)),
                signer("certificate.serial-positive", c -> replace(c, Der.integer(0), 0, 1)),
                signer("certificate.serial-length", c -> replace(c, Der.integer(BigInteger.TWO.pow(159)), 0, 1)),
                signer("certificate.same-algorithm", c -> insertAfter(c, hex("0500"), 1, 0)),
                signer("certificate.same-country", c -> replace(c, name("C=DE,CN=DS"), 0, 5)),
                signer("certificate.no-unique-ids", c -> insertAfter(c, hex("82020001"), 0, 6)),
                listSigner(
                        "certificate.validity",
                        c -> replace(without(c, Extension.privateKeyUsagePeriod), time(-1), 0, 4, 1)),
                signer("time.encoding", c -> replace(c, text(Tag.GENERALIZED_TIME, "20270101000000Z"), 0, 4, 0)),
                signer("name.country", c -> replace(c, name("C=ut,CN=DS"), 0, 5)),
                signer("name.common-name", c -> replace(c, name("C=UT,O=Specimen"), 0, 5)),
                signer("name.string-type", c -> replace(c, text(Tag.UTF8_STRING, "UT"), 0, 5, 0, 0, 1)),
                signer("key-use.within-validity", c -> replace(c, time(2), 0, 4, 1)),
                signer("key-use.document-signer", c -> keyUse(c, 4)),
                of("key-use.csca", ROOT, c -> keyUse(c, 72)),
                signer("issuer.covers-validity", c -> replace(c, time(181), 0, 4, 1)),
                signer(
                        "issuer.other-key",
                        c -> replace(c, Der.of(CLASSICAL.key().publicKey()), 0, 6)));
    }

    private static List<Breach> algorithms() {
        byte[] rsa1024 = Der.sequence(
                Der.sequence(oid("1.2.840.113549.1.1.1"), hex("0500")),
                Der.bits(Der.sequence(Der.integer(BigInteger.ONE.setBit(1023)), Der.integer(65537))));
        return List.of(
                signer("algorithm.known", c -> algorithm(c, oid("2.999.1"))),
                signer("algorithm.hash", c -> algorithm(c, oid("1.2.840.10045.4.1"))),
                signer("algorithm.parameters", c -> algorithm(c, oid("1.2.840.10045.4.3.2"), hex("0500"))),
                signer("algorithm.parameters", c -> algorithm(c, oid("1.2.840.113549.1.1.11"))),
                signer("algorithm.post-quantum", c -> algorithm(c, oid("2.16.840.1.101.3.4.3.19"))),
                signer("key.known", c -> replace(c, oid("2.999.1"), 0, 6, 0, 0)),
                signer("key.explicit-curve", c -> replace(c, oid("1.2.840.10045.3.1.7"), 0, 6, 0, 1)),
                signer("key.explicit-curve", c -> remove(c, 0, 6, 0, 1, -1)),
                signer("key.strength", c -> replace(c, rsa1024, 0, 6)),
                signer(
                        "key.post-quantum",
                        c -> replace(c, Der.of(Utopia.POST_QUANTUM_DS.key().publicKey()), 0, 6)));
    }

    private static List<Breach> extensions() {
        byte[] url = text(Tag.primitive(6), "ftp://pki.example/a.crl");
        return List.of(
                signer("extension.unique", c -> repeat(c, 0, 7, 0, 0)),
                signer("extension.default-value", c -> insertAfter(c, hex("010100"), 0, 7, 0, 0, 0)),
                signer("extension.forbidden", c -> with(c, Extension.nameConstraints, true, hex("3000"))),
                signer("extension.not-critical", c -> with(c, Extension.certificatePolicies, true, hex("3000"))),
                of("extension.der", ROOT, c -> with(c, Extension.basicConstraints, true, hex("3006010101020100"))),
                signer(
                        "authority-key-id.value",
                        c -> with(c, Extension.authorityKeyIdentifier, false, hex("3003820101"))),
                signer("subject-key-id.value", c -> with(c, Extension.subjectKeyIdentifier, false, hex("0500"))),
                signer("key-usage.value", c -> with(c, Extension.keyUsage, true, hex("030206c0"))),
                of("key-usage.value", ROOT, c -> with(c, Extension.keyUsage, true, hex("03020186"))),
                listSigner("key-use.value", c -> with(c, Extension.privateKeyUsagePeriod, false, hex("3000"))),
                of("basic-constraints.ca", LINK, c -> with(c, Extension.basicConstraints, true, hex("3003020100"))),
                of(
                        "basic-constraints.path-length",
                        LINK,
                        c -> with(c, Extension.basicConstraints, true, hex("30060101ff020101"))),
                listSigner(
                        "ext-key-usage.value",
                        c -> with(c, Extension.extendedKeyUsage, true, Der.sequence(oid("2.999.1")))),
                signer(
                        "distribution-points.url",
                        c -> value(c, Extension.cRLDistributionPoints, v -> replace(v, url, 0, 0, 0, 0))),
                signer("distribution-points.url", c -> with(c, Extension.cRLDistributionPoints, false, hex("3000"))),
                signer(
                        "distribution-points.name-only",
                        c -> value(c, Extension.cRLDistributionPoints, v -> insertAfter(v, hex("81020640"), 0, 0))),
                of("name-change.value", LINK, c -> with(c, IcaoIdentifiers.NAME_CHANGE, false, hex("3000"))),
                of("name-change.required", LINK, c -> without(c, IcaoIdentifiers.NAME_CHANGE)),
                signer(
                        "document-type.value",
                        c -> with(c, IcaoIdentifiers.DOCUMENT_TYPE, false, hex("300902010031041302503c"))),
                signer(
                        "document-type.value",
                        c -> with(c, IcaoIdentifiers.DOCUMENT_TYPE, false, hex("30050201003100"))),
                signer("alt-name.state-code", c -> altName(c, CONTACT, directory("L=UTO,O=Specimen"))),
                signer("alt-name.state-of-country", c -> altName(c, CONTACT, directory("L=NLD"))),
                signer("alt-name.contact", c -> altName(c, directory("L=UTO"))),
                of("alt-name.same-in-root", ROOT, c -> altName(c, CONTACT, directory("L=UTO"))));
    }

    /** Each cell of the table that is not optional, and each criticality. */
    private static List<Breach> table(ExtensionTable.Row row) {
        byte[] value = GOOD.values().stream()
                .flatMap(good -> good.extension(row.id()).stream())
                .findFirst()
                .orElseThrow();
        var breaches = new ArrayList<Breach>();
        for (CertificateKind kind : List.of(ROOT, LINK, DOCUMENT_SIGNER, MASTER_LIST_SIGNER)) {
            switch (row.presence(kind)) {
                case 'm' -> breaches.add(of(row.rule() + ".presence", kind, c -> without(c, row.id())));
                case 'x' ->
                    breaches.add(of(row.rule() + ".presence", kind, c -> with(c, row.id(), row.critical(), value)));
                default -> {}
            }
            GOOD.get(kind)
                    .extension(row.id())
                    .ifPresent(own -> breaches.add(
                            of(row.rule() + ".criticality", kind, c -> with(c, row.id(), !row.critical(), own))));
        }
        return breaches;
    }

    private static Breach of(String rule, CertificateKind kind, UnaryOperator<byte[]> change) {
        return new Breach(rule, () -> {
            Certificate changed = Certificate.read(change.apply(GOOD.get(kind).encoded()));
            return kind == ROOT
                    ? Lint.certificate(changed, kind)
                    : Lint.certificate(changed, kind, CLASSICAL.certificate());
        });
    }

    private static Breach signer(String rule, UnaryOperator<byte[]> change) {
        return of(rule, DOCUMENT_SIGNER, change);
    }

    private static Breach listSigner(String rule, UnaryOperator<byte[]> change) {
        return of(rule, MASTER_LIST_SIGNER, change);
    }

    private static byte[] value(byte[] certificate, ASN1ObjectIdentifier id, UnaryOperator<byte[]> change) {
        return with(
                certificate,
                id,
                false,
                change.apply(Certificate.read(certificate).extension(id).orElseThrow()));
    }

    private static byte[] keyUse(byte[] certificate, int months) {
        byte[] end =
                Times.encodeGeneralized(Tag.primitive(1), Utopia.months(months).notAfter());
        return value(certificate, Extension.privateKeyUsagePeriod, period -> replace(period, end, 1));
    }

    private static byte[] algorithm(byte[] certificate, byte[]... identifier) {
        return replace(replace(certificate, Der.sequence(identifier), 0, 2), Der.sequence(identifier), 1);
    }

    private static byte[] altName(byte[] certificate, byte[]... names) {
        return with(certificate, Extension.subjectAlternativeName, false, Der.sequence(names));
    }

    private static byte[] directory(String name) {
        return Der.tagged(Tag.constructed(4), name(name));
    }

    private static byte[] name(String name) {
        return Der.of(new X500Name(name));
    }

    private static byte[] time(int months) {
        return Times.encode(Utopia.months(months).notAfter());
    }

    private static byte[] oid(String id) {
        return Der.of(new ASN1ObjectIdentifier(id));
    }

    private static byte[] text(int tag, String text) {
        return Der.tagged(tag, text.getBytes(US_ASCII));
    }
}
