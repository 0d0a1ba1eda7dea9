package org.chancery.bench.badday;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.time.Instant;
import java.util.Date;
import java.util.UUID;
import org.bouncycastle.asn1.x500.X500Name;
import org.bouncycastle.cert.X509CertificateHolder;
import org.bouncycastle.cert.jcajce.JcaX509v3CertificateBuilder;
import org.bouncycastle.cms.CMSProcessableByteArray;
import org.bouncycastle.cms.CMSSignedDataGenerator;
import org.bouncycastle.cms.jcajce.JcaSimpleSignerInfoGeneratorBuilder;
import org.bouncycastle.jce.provider.BouncyCastleProvider;
import org.bouncycastle.operator.jcajce.JcaContentSignerBuilder;
import org.bouncycastle.util.Arrays;
import org.junit.jupiter.api.Test;

class SodJudgeTest {
    @Test
    void onlyAnIntactSodOfThatVeryDocumentPasses() throws Exception {
        var provider = new BouncyCastleProvider();
        KeyPair key = KeyPairGenerator.getInstance("ML-DSA-44", provider).generateKeyPair();
        var name = new X500Name("CN=Specimen");
        Instant now = Instant.now();
        X509CertificateHolder certificate = new JcaX509v3CertificateBuilder(
                        name,
                        BigInteger.ONE,
                        Date.from(now.minusSeconds(60)),
                        Date.from(now.plusSeconds(3600)),
                        name,
                        key.getPublic())
                .build(new JcaContentSignerBuilder("ML-DSA-44")
                        .setProvider(provider)
                        .build(key.getPrivate()));
        var generator = new CMSSignedDataGenerator();
        generator.addSignerInfoGenerator(new JcaSimpleSignerInfoGeneratorBuilder()
                .setProvider(provider)
                .build("ML-DSA-44", key.getPrivate(), certificate));
        var content = new CMSProcessableByteArray(Arrays.concatenate(Order.hash("T1", 1), Order.hash("T1", 2)));
        byte[] sod = Arrays.concatenate(
                new byte[4], generator.generate(content, true).getEncoded("DER"));
        var signer = new Books.Signer(UUID.randomUUID(), "key", 1, now, now, certificate.getEncoded());

        assertThat(new SodJudge().verified(new Receipts.Signed("T1", sod), signer))
                .isPresent();
        assertThat(new SodJudge().verified(new Receipts.Signed("T2", sod), signer))
                .isEmpty();
        sod[sod.length - 1210] ^= 1;
        assertThat(new SodJudge().verified(new Receipts.Signed("T1", sod), signer))
                .isEmpty();
    }
}
