package org.chancery.bench.badday;

import java.io.IOException;
import java.security.cert.CertificateException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cms.CMSException;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.SignerInformation;
import org.bouncycastle.cms.SignerInformationVerifier;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.OperatorCreationException;

/** Verifies a released EF.SOD with Bouncy Castle's CMS, and none of Chancery's own code. */
final class SodJudge {
    // The tag 77, and a length in the long form with two bytes.
    private static final int OUTER_BYTES = 4;

    private final JcaSimpleSignerInfoVerifierBuilder builder =
            new JcaSimpleSignerInfoVerifierBuilder().setProvider(new BouncyCastleProvider());
    private final Map<UUID, SignerInformationVerifier> verifiers = new HashMap<>();

    /** The head of its signature, as in the {@link Ledger}, if the signer signed it and it holds this document's hashes. */
    Optional<String> verified(Receipts.Signed document, Books.Signer signer) {
        try {
            var sod = new CMSSignedData(Arrays.copyOfRange(document.sod(), OUTER_BYTES, document.sod().length));
            SignerInformation info = sod.getSignerInfos().iterator().next();
            String content =
                    HexFormat.of().formatHex((byte[]) sod.getSignedContent().getContent());
            boolean own = Stream.of(1, 2)
                    .allMatch(
                            group -> content.contains(HexFormat.of().formatHex(Order.hash(document.number(), group))));
            return own && info.verify(verifier(signer))
                    ? Optional.of(HexFormat.of().formatHex(info.getSignature(), 0, Ledger.HEAD_BYTES))
                    : Optional.empty();
        } catch (CMSException
                | IOException
                | OperatorCreationException
                | CertificateException
                | RuntimeException unreadable) {
            return Optional.empty();
        }
    }

    private SignerInformationVerifier verifier(Books.Signer signer)
            throws IOException, OperatorCreationException, CertificateException {
        SignerInformationVerifier verifier = verifiers.get(signer.id());
        if (verifier == null) {
            verifier = builder.build(new X509CertificateHolder(signer.certificate()));
            verifiers.put(signer.id(), verifier);
        }
        return verifier;
    }
}
