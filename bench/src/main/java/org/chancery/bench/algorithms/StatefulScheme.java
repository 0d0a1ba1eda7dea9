package org.chancery.bench.algorithms;

import java.security.SecureRandom;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.bouncycastle.crypto.AsymmetricCipherKeyPair;
import org.bouncycastle.crypto.Signer;
import org.bouncycastle.crypto.digests.SHA256Digest;
import org.bouncycastle.crypto.generators.LMSKeyPairGenerator;
import org.bouncycastle.crypto.generators.XMSSKeyPairGenerator;
import org.bouncycastle.crypto.params.LMOtsParameters;
import org.bouncycastle.crypto.params.LMSKeyGenerationParameters;
import org.bouncycastle.crypto.params.LMSParameters;
import org.bouncycastle.crypto.params.LMSigParameters;
import org.bouncycastle.crypto.params.XMSSKeyGenerationParameters;
import org.bouncycastle.crypto.params.XMSSParameters;
import org.bouncycastle.crypto.signers.LMSSigner;
import org.bouncycastle.crypto.signers.XMSSSigner;

/** A parameter set of LMS (RFC 8554) or XMSS (RFC 8391). Chancery never signs anything real with these. */
record StatefulScheme(
        String name, Function<SecureRandom, AsymmetricCipherKeyPair> generator, Supplier<Signer> signers) {
    /** The lowest tree that both have. The next take 32 and 64 times as long to make. */
    private static final int HEIGHT = 10;

    static final int SIGNATURES = 1 << HEIGHT;

    static List<StatefulScheme> all() {
        return List.of(
                lms("LMS-SHA256-H10-W4", LMOtsParameters.sha256_n32_w4),
                lms("LMS-SHA256-H10-W8", LMOtsParameters.sha256_n32_w8),
                new StatefulScheme("XMSS-SHA2_10_256", StatefulScheme::xmssKey, XMSSSigner::new));
    }

    private static StatefulScheme lms(String name, LMOtsParameters oneTime) {
        var parameters = LMSParameters.create(LMSigParameters.lms_sha256_n32_h10, oneTime);
        return new StatefulScheme(name, random -> lmsKey(parameters, random), LMSSigner::new);
    }

    private static AsymmetricCipherKeyPair lmsKey(LMSParameters parameters, SecureRandom random) {
        var generator = new LMSKeyPairGenerator();
        generator.init(new LMSKeyGenerationParameters(parameters, random));
        return generator.generateKeyPair();
    }

    private static AsymmetricCipherKeyPair xmssKey(SecureRandom random) {
        var generator = new XMSSKeyPairGenerator();
        generator.init(new XMSSKeyGenerationParameters(new XMSSParameters(HEIGHT, new SHA256Digest()), random));
        return generator.generateKeyPair();
    }
}
