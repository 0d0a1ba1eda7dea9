package org.chancery.icao.signing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.io.IOException;
import java.util.List;
import org.bouncycastle.cert.X509CRLHolder;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cms.CMSSignedData;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoVerifierBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.ContentVerifierProvider;
import org.bouncycastle.operator.jcajce.JcaContentVerifierProviderBuilder;
import org.bouncycastle.pkcs.PKCS10CertificationRequest;
import org.chancery.icao.Utopia;
import org.chancery.icao.Utopia.Party;
import org.chancery.icao.asn1.internal.Element;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.lint.Finding;
import org.chancery.icao.lint.Lint;
import org.chancery.keys.Digest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The families that OpenSSL lacks, judged by Bouncy Castle's own X.509 and CMS code; and SHAKE's place. */
class FamiliesTest {
    private static final BouncyCastleProvider PROVIDER = new BouncyCastleProvider();

    @ParameterizedTest
    @CsvSource({"MLDSA87-ECDSA-brainpoolP384r1-SHA512, Falcon-512", "Falcon-1024, MLDSA44-RSA2048-PSS-SHA256"})
    void bouncyCastleAcceptsEachKindOfObject(String cscaAlgorithm, String signerAlgorithm) throws Exception {
        Party csca = Utopia.csca("CSCA Utopia", cscaAlgorithm);
        Party signer = csca.documentSigner(signerAlgorithm);
        Party listSigner = csca.listSigner(cscaAlgorithm);
        byte[] request =
                signer.sign(signer.subject().request(signer.key().algorithm())).encoded();
        byte[] sod = Element.of(signer.securityObject(Utopia.files("PPUTO")).encoded())
                .content();

        for (Party party : List.of(csca, signer, listSigner)) {
            assertThat(holder(party).isSignatureValid(verifier(csca))).isTrue();
        }
        assertThat(new PKCS10CertificationRequest(request).isSignatureValid(verifier(signer)))
                .isTrue();
        assertThat(new X509CRLHolder(csca.crl(signer.certificate()).encoded()).isSignatureValid(verifier(csca)))
                .isTrue();
        assertSigned(sod, signer);
        assertSigned(listSigner.masterList(csca, List.of(csca.certificate())).encoded(), listSigner);
    }

    @Test
    void shakeServesCmsWhereTheAlgorithmAsksForItAndNeverTheDataGroups() throws Exception {
        Party signer = Utopia.CLASSICAL.documentSigner("SLH-DSA-SHAKE-128f");
        SecurityObject sod = signer.securityObject(Utopia.files("PPUTO"));

        assertThat(Digest.of(sod.signedData().signers().getFirst().digestAlgorithm()))
                .contains(Digest.SHAKE128);
        assertThat(Lint.securityObject(sod)).extracting(Finding::rule).containsOnly("algorithm.post-quantum");
        assertSigned(Element.of(sod.encoded()).content(), signer);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DataGroupHashes.ofFiles(
                        Digest.SHAKE128, Utopia.files("PPUTO").dataGroups()))
                .withMessageContaining("does not admit SHAKE128");
    }

    private static void assertSigned(byte[] signedData, Party signer) throws Exception {
        var verifier =
                new JcaSimpleSignerInfoVerifierBuilder().setProvider(PROVIDER).build(holder(signer));
        assertThat(new CMSSignedData(signedData).verifySignatures(_ -> verifier))
                .isTrue();
    }

    private static ContentVerifierProvider verifier(Party party) throws Exception {
        return new JcaContentVerifierProviderBuilder().setProvider(PROVIDER).build(holder(party));
    }

    private static X509CertificateHolder holder(Party party) throws IOException {
        return new X509CertificateHolder(party.certificate().encoded());
    }
}
