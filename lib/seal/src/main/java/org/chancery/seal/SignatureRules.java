package org.chancery.seal;

import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.bouncycastle.bcpg.sig.NotationData;
import org.bouncycastle.openpgp.PGPSignatureException;
import org.bouncycastle.openpgp.PGPSignatureSubpacketVector;
import org.bouncycastle.openpgp.api.OpenPGPSignature;

/** What a signature that is mathematically right must also be. */
final class SignatureRules {
    /** For programs that cannot write the Intended Recipient Fingerprint (RFC 9580, 5.2.3.36), such as GnuPG. */
    private static final String RECIPIENT = "recipient";

    private SignatureRules() {}

    /** Returns the signature's labels. */
    static SortedMap<String, String> check(Pass.Signed signed, Instant now) {
        Sealer.requireOneSuite(signed.sender(), signed.recipient());
        requireCurrent(signed.signature(), now);
        Instant made = signed.signature().getCreationTime().toInstant();
        requireValidKey(signed, made.isAfter(now) ? made : now);
        PGPSignatureSubpacketVector terms = signed.signature().getSignature().getHashedSubPackets();
        SortedMap<String, String> labels = labels(terms);
        List<String> addressed = Stream.concat(
                        Arrays.stream(terms.getIntendedRecipientFingerprints())
                                .map(recipient -> Pgp.hex(recipient.getFingerprint())),
                        Stream.ofNullable(labels.remove(RECIPIENT)))
                .toList();
        requireAddressed(addressed, signed.recipient());
        return Collections.unmodifiableSortedMap(labels);
    }

    /** Never as of an earlier date in the signature, which whoever stole an old key can choose. */
    private static void requireValidKey(Pass.Signed signed, Instant now) {
        SealCertificate sender = signed.sender();
        sender.requireValid(now);
        try {
            if (!signed.signature().isValidAt(Date.from(sender.judgedAt(now)), Pgp.BC.policy())) {
                throw sender.refusal("signed with a part that is expired, revoked or not meant for signing");
            }
        } catch (PGPSignatureException e) {
            throw new SealException("The signature is too weak, or is not as RFC 9580 requires.", e);
        }
    }

    private static void requireCurrent(OpenPGPSignature signature, Instant now) {
        Instant made = signature.getCreationTime().toInstant();
        if (made.isAfter(now.plus(Pgp.SKEW))) {
            throw new SealException("The signature is dated " + made + ", which is in the future.");
        }
        Date end = signature.getExpirationTime();
        if (end != null && !end.toInstant().isAfter(now)) {
            throw new SealException("The signature expired at " + end.toInstant() + ".");
        }
    }

    /** Otherwise its true recipient could encrypt a signed message anew, and pass it on as if it were meant for another. */
    private static void requireAddressed(List<String> addressed, SealCertificate recipient) {
        if (addressed.isEmpty()) {
            throw new SealException(
                    "The signature does not say whom the message is for. With GnuPG, add --sig-notation " + RECIPIENT
                            + Pgp.LABEL_SUFFIX + "=" + recipient.fingerprint());
        }
        if (addressed.stream().noneMatch(recipient::hasFingerprint)) {
            throw new SealException(
                    "The message was signed for another recipient than " + recipient.fingerprint() + ".");
        }
    }

    private static SortedMap<String, String> labels(PGPSignatureSubpacketVector terms) {
        var labels = new TreeMap<String, String>();
        for (NotationData notation : terms.getNotationDataOccurrences()) {
            String name = notation.getNotationName();
            if (name.endsWith(Pgp.LABEL_SUFFIX)) {
                String label = name.substring(0, name.length() - Pgp.LABEL_SUFFIX.length());
                if (labels.put(label, notation.getNotationValue()) != null) {
                    throw new SealException("The signature has the label " + label + " twice.");
                }
            }
        }
        return labels;
    }
}
