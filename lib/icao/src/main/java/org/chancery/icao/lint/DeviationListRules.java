package org.chancery.icao.lint;

import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.part12;
import static org.chancery.icao.lint.Rule.warning;

import java.util.List;
import java.util.Set;
import org.bouncycastle.asn1.ASN1PrintableString;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.deviation.Deviation;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.deviation.DeviationType;
import org.chancery.icao.deviation.DsReference;

/** The deviation list profile. No message quotes a document number. */
final class DeviationListRules {
    private static final String CONTENT = part12("10.2");

    static final List<Rule<DeviationList>> RULES = List.of(
            error("deviation-list.version", CONTENT).requires(list -> list.version() == 0, "the version must be 0"),
            error("deviation-list.no-unsigned-attributes", part12("10.1"))
                    .requires(
                            list -> list.signedData().signers().stream().noneMatch(Signer::hasUnsignedAttributes),
                            "unsigned attributes must not be used"));

    static final List<Rule<Deviation>> DEVIATION = List.of(
            warning("deviation.bounded", part12("10"))
                    .requires(
                            deviation -> !deviation.documents().all(),
                            "it names no DS, date, code or number, and so covers all the state's documents"),
            error("deviation.document-code", CONTENT)
                    .requires(
                            deviation -> deviation.documents().code().stream()
                                    .allMatch(code -> code.matches("[A-Z][A-Z0-9]?")),
                            "the document code must be one or two capitals, such as P or PP"),
            error("deviation.period", CONTENT)
                    .requires(
                            deviation -> deviation.documents().issued().stream()
                                    .noneMatch(period -> period.notAfter().isBefore(period.notBefore())),
                            "the last issue must not be before the first"),
            error("deviation.numbers", CONTENT)
                    .requires(
                            deviation ->
                                    deviation.documents().numbers().stream().allMatch(DeviationListRules::areNumbers),
                            "a set of document numbers must not be empty, and each must be of capitals and digits"),
            error("deviation.digest", CONTENT)
                    .requires(
                            deviation ->
                                    deviation.documents().signer().stream().allMatch(DeviationListRules::hasItsDigest),
                            "a DS that is named by a digest needs the list's digest algorithm, and a value of its length"),
            error("deviation.described", CONTENT)
                    .requires(deviation -> !deviation.descriptions().isEmpty(), "it must say what is wrong"),
            error("deviation.text", CONTENT)
                    .requires(
                            deviation -> deviation.descriptions().stream()
                                    .flatMap(description -> description.text().stream())
                                    .allMatch(ASN1PrintableString::isPrintableString),
                            "a description holds only A-Z, a-z, digits, spaces and '()+,-./:=?"),
            warning("deviation.type", CONTENT)
                    .reports(deviation -> deviation.descriptions().stream()
                            .filter(description -> description.type().isEmpty())
                            .findFirst()
                            .map(description -> "the type " + description.id() + " is not one of Doc 9303's")),
            warning("deviation.part", CONTENT)
                    .reports(deviation -> deviation.descriptions().stream()
                            .filter(description -> description.part().isEmpty())
                            .flatMap(description -> description.type().filter(DeviationType::namesAPart).stream())
                            .findFirst()
                            .map(type -> type + " should name the field or file at fault")));

    private DeviationListRules() {}

    private static boolean areNumbers(Set<String> numbers) {
        return !numbers.isEmpty() && numbers.stream().allMatch(number -> number.matches("[A-Z0-9]+"));
    }

    private static boolean hasItsDigest(DsReference signer) {
        return !(signer instanceof DsReference.ByDigest(var digest, var hex))
                || digest.filter(known -> known.length() * 2 == hex.length()).isPresent();
    }
}
