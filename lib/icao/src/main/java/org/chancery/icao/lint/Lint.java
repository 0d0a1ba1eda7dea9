package org.chancery.icao.lint;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Stream;
import org.bouncycastle.asn1.x509.AlgorithmIdentifier;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.CertificateRequest;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.internal.CrlFields;
import org.chancery.icao.x509.internal.ExtensionList;
import org.chancery.keys.Digest;

/**
 * Runs the rules for one object. The object's own signature is not looked at, so that a draft can be linted; {@link
 * FileLint} adds that for finished files.
 */
public final class Lint {
    private final Set<Finding> findings = new LinkedHashSet<>();

    private Lint() {}

    /** The name of every rule, in alphabetical order. */
    public static SortedSet<String> ruleNames() {
        return RuleBook.NAMES;
    }

    /** False for the rules that guard a key's strength or the signature itself, and for an unknown name. */
    public static boolean waivable(String rule) {
        return RuleBook.NAMES.contains(rule) && !RuleBook.NEVER_WAIVED.contains(rule);
    }

    public static List<Finding> certificate(Certificate certificate, CertificateKind kind) {
        return candidate(Candidate.of(certificate, kind, Optional.empty()));
    }

    /** Adds the rules that compare a link or a signer with its CSCA. */
    public static List<Finding> certificate(Certificate certificate, CertificateKind kind, Certificate issuer) {
        return candidate(Candidate.of(certificate, kind, Optional.of(issuer)));
    }

    private static List<Finding> candidate(Candidate candidate) {
        Certificate certificate = candidate.certificate();
        return new Lint()
                .run(EncodingRules.DER, candidate.fields().envelope().whole())
                .run(CertificateRules.RULES, candidate)
                .run("issuer", EncodingRules.NAME, certificate.issuer())
                .run("subject", EncodingRules.NAME, certificate.subject())
                .run(EncodingRules.TIME, candidate.fields().notBefore())
                .run(EncodingRules.TIME, candidate.fields().notAfter())
                .run(AlgorithmRules.SIGNATURE, AlgorithmRules.Named.of(certificate.signatureAlgorithm(), null))
                .run(AlgorithmRules.KEY, certificate.key())
                .run(EncodingRules.EXTENSIONS, candidate.extensions())
                .run(ExtensionTable.RULES, candidate)
                .run(ExtensionRules.RULES, candidate)
                .run(AlternativeNameRules.RULES, candidate)
                .findings();
    }

    /** Doc 9303 has no profile for requests, so this is about what would go into the certificate. */
    public static List<Finding> request(CertificateRequest request) {
        return new Lint()
                .run("subject", EncodingRules.NAME, request.subject())
                .run(AlgorithmRules.SIGNATURE, AlgorithmRules.Named.of(request.signatureAlgorithm(), null))
                .run(AlgorithmRules.KEY, request.key())
                .findings();
    }

    public static List<Finding> crl(Crl crl) {
        var fields = CrlFields.of(crl.encoded());
        var extensions = ExtensionList.of(fields.extensions());
        var lint = new Lint()
                .run(EncodingRules.DER, fields.envelope().whole())
                .run(CrlRules.RULES, new CrlRules.Listed(crl, fields, extensions))
                .run("issuer", EncodingRules.NAME, crl.issuer())
                .run(AlgorithmRules.SIGNATURE, AlgorithmRules.Named.of(crl.signatureAlgorithm(), null))
                .run(EncodingRules.EXTENSIONS, extensions)
                .run(EncodingRules.TIME, fields.thisUpdate());
        fields.nextUpdate().ifPresent(time -> lint.run(EncodingRules.TIME, time));
        fields.entries().forEach(entry -> lint.run(EncodingRules.TIME, entry.date()));
        return lint.findings();
    }

    public static List<Finding> masterList(MasterList list) {
        return signedData(list.signedData())
                .run(ListSignerRules.MASTER_LIST, list.signedData())
                .run(MasterListRules.RULES, list)
                .findings();
    }

    public static List<Finding> deviationList(DeviationList list) {
        Lint lint = signedData(list.signedData())
                .run("content", EncodingRules.DER, Element.of(list.signedData().content()))
                .run(ListSignerRules.DEVIATION_LIST, list.signedData())
                .run(DeviationListRules.RULES, list);
        for (int i = 0; i < list.deviations().size(); i++) {
            lint.run(
                    "deviation " + (i + 1),
                    DeviationListRules.DEVIATION,
                    list.deviations().get(i));
        }
        return lint.findings();
    }

    public static List<Finding> securityObject(SecurityObject sod) {
        return signedData(sod.signedData())
                .run("content", EncodingRules.DER, Element.of(sod.signedData().content()))
                .run("data groups", SignedDataRules.DIGEST, sod.hashAlgorithm())
                .run(SecurityObjectRules.RULES, sod)
                .findings();
    }

    private static Lint signedData(SignedData data) {
        List<byte[]> copied = data.certificates().stream()
                .flatMap(certificate ->
                        Stream.of(certificate.encoded(), certificate.issuer().encoded()))
                .toList();
        var lint = new Lint()
                .run(EncodingRules.derAround(copied), Element.of(data.encoded()))
                .run(SignedDataRules.RULES, data);
        List<AlgorithmIdentifier> shakes = data.signers().stream()
                .filter(AlgorithmRules::hashesWithShake)
                .map(Signer::digestAlgorithm)
                .toList();
        data.digestAlgorithms().stream()
                .filter(digest -> !shakes.contains(digest))
                .forEach(digest -> lint.run(SignedDataRules.DIGEST, digest));
        for (Signer signer : data.signers()) {
            Digest digest = Digest.of(signer.digestAlgorithm()).orElse(null);
            lint.run(SignedDataRules.SIGNER, signer)
                    .run(
                            AlgorithmRules.hashesWithShake(signer) ? List.of() : SignedDataRules.DIGEST,
                            signer.digestAlgorithm())
                    .run(AlgorithmRules.SIGNATURE, AlgorithmRules.Named.of(signer.signatureAlgorithm(), digest));
        }
        return lint;
    }

    private <T> Lint run(List<Rule<T>> rules, T subject) {
        findings.addAll(Rule.run(rules, subject));
        return this;
    }

    private <T> Lint run(String part, List<Rule<T>> rules, T subject) {
        Rule.run(rules, subject).forEach(finding -> findings.add(finding.in(part)));
        return this;
    }

    private List<Finding> findings() {
        return List.copyOf(findings);
    }
}
