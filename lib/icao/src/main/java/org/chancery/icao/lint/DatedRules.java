package org.chancery.icao.lint;

import static org.chancery.icao.lint.Rule.error;
import static org.chancery.icao.lint.Rule.part10;

import java.time.LocalDate;
import java.util.List;
import org.chancery.icao.lds.FaceEncoding;
import org.chancery.icao.mrz.DocumentCode;

/** The rules that come into force on a set day. They go by the day on which a document is issued. */
final class DatedRules {
    private static final String ACCESS = "Doc 9303-11 §4.1";
    private static final String CODES = "Doc 9303-4 §4.4";

    private static final LocalDate LISTED_LETTERS_ONLY = LocalDate.of(2026, 1, 1);
    private static final LocalDate PACE_REQUIRED = LocalDate.of(2027, 1, 1);
    private static final LocalDate BAC_BARRED = LocalDate.of(2028, 1, 1);
    private static final LocalDate BAC_WITHDRAWN = LocalDate.of(2038, 1, 1);

    static final List<Rule<Issue>> ACCESS_RULES = List.of(
            error("dated.pace", ACCESS)
                    .requires(
                            issue -> issue.isBefore(PACE_REQUIRED)
                                    || issue.access().hasPace(),
                            "a document issued from " + PACE_REQUIRED + " must have PACE"),
            error("dated.no-bac", ACCESS)
                    .requires(
                            issue -> issue.isBefore(BAC_BARRED)
                                    || !issue.access().hasBac(),
                            "a document issued from " + BAC_BARRED + " must not have BAC"),
            error("dated.bac-expiry", ACCESS)
                    .requires(
                            issue -> issue.expiresBefore(BAC_WITHDRAWN)
                                    || !issue.access().hasBac(),
                            "a document with BAC must expire before " + BAC_WITHDRAWN));

    static final List<Rule<Issue>> CONTENT_RULES = List.of(
            error("dated.listed-code", CODES)
                    .requires(
                            issue -> issue.isBefore(LISTED_LETTERS_ONLY)
                                    || issue.code().stream()
                                            .filter(code -> code.startsWith("P"))
                                            .allMatch(DocumentCode::isListedForPassports),
                            "a passport issued from " + LISTED_LETTERS_ONLY
                                    + " may have only P, E, D, O, R, T, S, L, M or U as its code's second letter"),
            error("dated.two-letter-code", CODES)
                    .requires(
                            issue -> issue.isBefore(DocumentCode.SECOND_LETTER_REQUIRED) || !issue.hasPlainP(),
                            "a passport issued from " + DocumentCode.SECOND_LETTER_REQUIRED
                                    + " must have a two-letter code such as PP, not P<"),
            error("dated.one-letter-expiry", CODES)
                    .requires(
                            issue -> issue.expiresBefore(DocumentCode.SINGLE_LETTER_WITHDRAWN) || !issue.hasPlainP(),
                            "a passport with the code P< must expire before " + DocumentCode.SINGLE_LETTER_WITHDRAWN),
            error("dated.face-encoding", part10("4.5.6"))
                    .requires(
                            issue -> issue.isBefore(FaceEncoding.ONLY_39794)
                                    || !issue.faces().contains(FaceEncoding.ISO_19794_5),
                            "a document issued from " + FaceEncoding.ONLY_39794
                                    + " must have its portrait in ISO/IEC 39794-5"));

    private DatedRules() {}
}
