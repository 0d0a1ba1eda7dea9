package org.chancery.agent.chip;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.util.Optional;
import net.sf.scuba.smartcards.CardServiceException;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1Set;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.PassportService;
import org.jmrtd.lds.PACEInfo;

/** One way of running PACE that EF.CardAccess offers, on standardized domain parameters. */
record PaceOffer(PACEInfo info) {
    private static final int VERSION = 2;
    /** A real one has a few hundred bytes, and parsing takes many times its size. */
    private static final int LONGEST_OFFER = 64 << 10;

    /** The first that JMRTD knows. Not by its CardAccessFile, which logs a stack trace for each that it does not. */
    static Optional<PaceOffer> firstIn(byte[] cardAccess) {
        if (cardAccess.length > LONGEST_OFFER) {
            return Optional.empty();
        }
        try {
            for (ASN1Encodable entry : ASN1Set.getInstance(cardAccess)) {
                ASN1Sequence info = ASN1Sequence.getInstance(entry);
                String protocol =
                        ASN1ObjectIdentifier.getInstance(info.getObjectAt(0)).getId();
                if (PACEInfo.checkRequiredIdentifier(protocol) && info.size() == 3 && integer(info, 1) == VERSION) {
                    return Optional.of(new PaceOffer(new PACEInfo(protocol, VERSION, integer(info, 2))));
                }
            }
            return Optional.empty();
        } catch (RuntimeException malformed) {
            return Optional.empty();
        }
    }

    static Optional<PaceOffer> firstInDg14(byte[] dg14) {
        try {
            return firstIn(FileReading.valueOf(dg14));
        } catch (IOException | RuntimeException malformed) {
            return Optional.empty();
        }
    }

    private static int integer(ASN1Sequence fields, int index) {
        return ASN1Integer.getInstance(fields.getObjectAt(index)).intValueExact();
    }

    void run(PassportService passport, Password password) throws CardServiceException, GeneralSecurityException {
        PACEKeySpec key = switch (password) {
            case Password.MrzKey mrz -> PACEKeySpec.createMRZKey(Session.bacKey(mrz));
            case Password.Can can -> PACEKeySpec.createCANKey(can.digits());
        };
        passport.doPACE(
                key,
                info.getObjectIdentifier(),
                PACEInfo.toParameterSpec(info.getParameterId()),
                info.getParameterId());
    }

    /** Such as {@code ECDH-GM-AES-CBC-CMAC-128 on brainpoolP256r1}. */
    String suite() {
        String protocol = info.getProtocolOIDString().replace("id-PACE-", "");
        return protocol + " on " + PACEInfo.toStandardizedParamIdString(info.getParameterId());
    }
}
