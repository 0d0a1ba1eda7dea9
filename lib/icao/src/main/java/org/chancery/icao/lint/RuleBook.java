package org.chancery.icao.lint;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** All rules, by name. */
final class RuleBook {
    static final List<Rule.Heading> HEADINGS = Stream.<List<? extends Rule<?>>>of(
                    AlgorithmRules.SIGNATURE,
                    AlgorithmRules.KEY,
                    AlgorithmRules.VERDICT,
                    AlternativeNameRules.RULES,
                    CertificateRules.RULES,
                    ChipFileRules.RULES,
                    CrlRules.RULES,
                    DatedRules.ACCESS_RULES,
                    DatedRules.CONTENT_RULES,
                    EncodingRules.DER,
                    EncodingRules.TIME,
                    EncodingRules.NAME,
                    EncodingRules.EXTENSIONS,
                    ExtensionRules.RULES,
                    ExtensionTable.RULES,
                    DeviationListRules.RULES,
                    DeviationListRules.DEVIATION,
                    ListSignerRules.MASTER_LIST,
                    ListSignerRules.DEVIATION_LIST,
                    MasterListRules.RULES,
                    SecurityObjectRules.RULES,
                    SignedDataRules.RULES,
                    SignedDataRules.SIGNER,
                    SignedDataRules.DIGEST)
            .flatMap(rules -> rules.stream().map(Rule::heading))
            .toList();

    static final SortedSet<String> NAMES = Collections.unmodifiableSortedSet(
            new TreeSet<>(HEADINGS.stream().map(Rule.Heading::name).toList()));

    /** With one of these broken, a key is weak or misused, or the signature does not protect what it should. */
    static final Set<String> NEVER_WAIVED = Set.of(
            "algorithm.hash",
            "algorithm.known",
            "algorithm.parameters",
            "certificate.same-algorithm",
            "cms.signed",
            "cms.signed-attributes",
            "crl.same-algorithm",
            "digest.admitted",
            "issuer.other-key",
            "key.known",
            "key.strength",
            "signature.valid",
            "sod.hash-length");

    private RuleBook() {}
}
