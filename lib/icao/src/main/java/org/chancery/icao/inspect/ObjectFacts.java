package org.chancery.icao.inspect;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.chancery.icao.asn1.MalformedException;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.cms.HybridMarker;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.KeyIdentifier;
import org.chancery.keys.Digest;

/** Explains one object. Each method adds its facts, and returns what it found out about the signature. */
final class ObjectFacts {
    private final Facts facts = new Facts();
    private final Issuers issuers;

    private ObjectFacts(Issuers issuers) {
        this.issuers = issuers;
    }

    /** The rest of a PEM bundle is usually the first block's chain. */
    static Inspection ofFirst(List<byte[]> blocks, Collection<Certificate> issuers) {
        var atHand = new ArrayList<>(issuers);
        blocks.stream()
                .skip(1)
                .filter(block -> Source.kindOf(block) == ObjectKind.CERTIFICATE)
                .map(Certificate::read)
                .forEach(atHand::add);
        var explanation = new ObjectFacts(new Issuers(atHand));
        if (blocks.size() > 1) {
            explanation.facts.add("note", "only the first of " + blocks.size() + " PEM blocks is explained");
        }
        return explanation.explain(blocks.getFirst());
    }

    private Inspection explain(byte[] object) {
        ObjectKind kind = Source.kindOf(object);
        SignatureCheck signature = switch (kind) {
            case CERTIFICATE -> certificate(Certificate.read(object));
            case REQUEST -> request(CertificateRequest.read(object));
            case CRL -> crl(Crl.read(object));
            case MASTER_LIST -> masterList(MasterList.read(object));
            case DEVIATION_LIST -> deviationList(DeviationList.read(object));
            case SECURITY_OBJECT -> securityObject(SecurityObject.read(object));
            case SIGNED_DATA -> message(SignedData.read(object));
            case DATA_GROUP -> chipFile(object);
            case LDIF -> throw new IllegalStateException("LDIF is not one object");
        };
        return facts.about(kind, signature);
    }

    private SignatureCheck certificate(Certificate certificate) {
        facts.add("role", certificate.kind());
        facts.add("subject", certificate.subject());
        facts.add("issuer", certificate.issuer());
        facts.add("serial", certificate.serial().toString(16));
        facts.addIfPresent("country", certificate.subject().country());
        facts.addIfPresent("stateCode", certificate.stateCode());
        facts.add("notBefore", certificate.validity().notBefore());
        facts.add("notAfter", certificate.validity().notAfter());
        facts.addIfPresent("keyUsagePeriod", certificate.keyUsagePeriod());
        facts.addAll("documentTypes", certificate.documentTypes());
        facts.addAll("distributionPoints", certificate.distributionPoints());
        facts.addKey("key", certificate.key());
        facts.add("keyIdentifier", certificate.keyIdentifier());
        facts.addIfPresent("authorityKeyIdentifier", certificate.authorityKeyIdentifier());
        facts.add("fingerprint", certificate.fingerprint());
        facts.addAlgorithm(SignatureAlgorithm.of(certificate.signatureAlgorithm()));
        return issuers.check(certificate);
    }

    private SignatureCheck request(CertificateRequest request) {
        facts.add("subject", request.subject());
        facts.addKey("key", request.key());
        facts.add("keyIdentifier", KeyIdentifier.of(request.key().info()));
        facts.addAlgorithm(SignatureAlgorithm.of(request.signatureAlgorithm()));
        return SignatureCheck.of(request.proofOfPossession(), "its own key");
    }

    private SignatureCheck crl(Crl crl) {
        facts.add("issuer", crl.issuer());
        facts.addIfPresent("number", crl.number());
        facts.add("thisUpdate", crl.thisUpdate());
        facts.addIfPresent("nextUpdate", crl.nextUpdate());
        facts.addIfPresent("authorityKeyIdentifier", crl.authorityKeyIdentifier());
        facts.add("entries", crl.entries().size());
        facts.addAll(
                "revoked",
                crl.entries().stream()
                        .map(entry -> entry.serial().toString(16) + " " + entry.revoked())
                        .toList());
        facts.addAlgorithm(SignatureAlgorithm.of(crl.signatureAlgorithm()));
        return issuers.check(crl);
    }

    private SignatureCheck masterList(MasterList list) {
        var census = new Census();
        list.certificates().forEach(census::count);
        census.addTo(facts);
        return signers(list.signedData());
    }

    private SignatureCheck deviationList(DeviationList list) {
        facts.add("deviations", list.deviations().size());
        facts.addAll("descriptions", list.deviations());
        return signers(list.signedData());
    }

    private SignatureCheck securityObject(SecurityObject sod) {
        facts.add("version", sod.version());
        facts.addIfPresent("ldsVersion", sod.versionInfo().map(SecurityObject.VersionInfo::lds));
        facts.addIfPresent("unicodeVersion", sod.versionInfo().map(SecurityObject.VersionInfo::unicode));
        facts.add("hashAlgorithm", nameOf(sod.hashAlgorithm()));
        facts.addAll("dataGroups", sod.dataGroups());
        MalformedException.within("The hybrid marker is damaged", sod::marker).ifPresent(this::hybrid);
        facts.addAll(
                "hashes",
                sod.dataGroups().stream()
                        .map(number -> "DG" + number + " "
                                + HexFormat.of().formatHex(sod.hash(number).orElseThrow()))
                        .toList());
        return signers(sod.signedData());
    }

    private void hybrid(HybridMarker marker) {
        facts.add(
                "postQuantumSignature",
                marker.location() == HybridMarker.Location.SAME_FILE
                        ? "in this file (hybrid-1)"
                        : "in EF.SOD2 (hybrid-2)");
        facts.add("postQuantumSigner", HexFormat.of().formatHex(marker.certificateHash()));
    }

    private SignatureCheck message(SignedData signedData) {
        facts.add("contentType", signedData.contentType());
        facts.add("contentBytes", signedData.content().length);
        return signers(signedData);
    }

    private SignatureCheck chipFile(byte[] file) {
        ChipFileFacts.add(file, facts);
        return SignatureCheck.unchecked("it has none of its own; a data group's hash is signed in EF.SOD");
    }

    /** All are checked, and the first is described. */
    private SignatureCheck signers(SignedData signedData) {
        facts.add("signers", signedData.signers().size());
        signedData.signers().stream()
                .findFirst()
                .ifPresentOrElse(this::describe, () -> facts.fault("nobody has signed it"));
        if (!issuers.isEmpty()) {
            signerCertificates(signedData);
        }
        return issuers.check(signedData);
    }

    private void describe(Signer signer) {
        Optional<Certificate> certificate = issuers.certificateOf(signer);
        facts.add("signer", certificate.map(Certificate::toString).orElseGet(signer.id()::toString));
        certificate.ifPresent(known -> {
            facts.add("signerIssuer", known.issuer());
            facts.add("signerValidity", known.validity());
            facts.addKey("signerKey", known.key());
        });
        facts.addIfPresent("signingTime", signer.signingTime());
        facts.add("digestAlgorithm", nameOf(signer.digestAlgorithm()));
        facts.addAlgorithm(SignatureAlgorithm.of(signer));
    }

    /** Anyone can embed a self-signed certificate, so only the issuers that were given count here. */
    private void signerCertificates(SignedData signedData) {
        SignatureCheck check = SignatureCheck.worst(signedData.signers().stream()
                .flatMap(signer -> issuers.certificateOf(signer).stream())
                .map(issuers::checkAgainstGiven)
                .toList());
        facts.add("signerCertificate", check.detail());
        facts.addIfPresent("signerCertificateValid", check.valid());
        if (check.isInvalid()) {
            facts.fault("the signature on the signer's certificate is invalid");
        }
    }

    private static String nameOf(AlgorithmIdentifier digest) {
        return Digest.of(digest).map(Digest::toString).orElseGet(digest.getAlgorithm()::getId);
    }
}
