package org.chancery.icao.signing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.chancery.icao.Utopia.CLASSICAL;
import static org.chancery.icao.Utopia.POST_QUANTUM;

import java.lang.reflect.Modifier;
import java.util.List;
import org.bouncycastle.asn1.x509.SubjectPublicKeyInfo;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.lint.Finding;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.keys.SigningKey;
import org.chancery.keys.VaultException;
import org.junit.jupiter.api.Test;

class OneWayToSignTest {
    private static Draft<Certificate> draft(int validMonths) {
        return CLASSICAL
                .csca()
                .documentSigner(Utopia.POST_QUANTUM_DS.subject(), Utopia.terms(validMonths, 3), List.of("P"));
    }

    @Test
    void noStepCanBeMadeOutsideThePackage() {
        for (Class<?> step : List.of(Draft.class, Checked.class, Verified.class)) {
            assertThat(step).isFinal();
            assertThat(step.getConstructors()).isEmpty();
            assertThat(step.getMethods()).noneMatch(method -> Modifier.isStatic(method.getModifiers()));
        }
    }

    @Test
    void aDraftWithAnErrorIsRefusedWithItsFindings() {
        assertThatExceptionOfType(LintFailure.class)
                .isThrownBy(draft(181)::check)
                .withMessageContaining("must not go beyond the CSCA's, which ends on 2042-01-01")
                .satisfies(failure ->
                        assertThat(failure.findings()).extracting(Finding::rule).contains("issuer.covers-validity"));
    }

    @Test
    void aPostQuantumKeyPassesWithAWarningThatStatesItsStanding() {
        assertThat(draft(123).check().findings())
                .singleElement()
                .extracting(Finding::message)
                .asString()
                .contains("ML-DSA-44 (standing: standard)", "Doc 9303 does not admit it");
    }

    @Test
    void aDraftIsSignedOnceHoweverOftenItIsChecked() {
        Draft<Certificate> draft = draft(123);
        Checked<Certificate> checked = draft.check();
        checked.sign(CLASSICAL.key());

        assertThatIllegalStateException().isThrownBy(() -> checked.sign(CLASSICAL.key()));
        assertThatIllegalStateException().isThrownBy(() -> draft.check().sign(CLASSICAL.key()));
    }

    @Test
    void anotherKeyIsRefusedWithoutSpendingTheDraft() {
        Checked<Certificate> checked = draft(123).check();

        assertThatIllegalArgumentException().isThrownBy(() -> checked.sign(Utopia.CLASSICAL_DS.key()));
        assertThatIllegalArgumentException().isThrownBy(() -> checked.sign(POST_QUANTUM.key()));
        assertThat(checked.sign(CLASSICAL.key()).value().issuer())
                .isEqualTo(CLASSICAL.subject().name());
    }

    @Test
    void aWrongSignatureFromTheVaultIsNeverReleased() {
        record Faulty(Algorithm algorithm, SubjectPublicKeyInfo publicKey) implements SigningKey {
            @Override
            public byte[] sign(byte[] message) {
                return Edits.flipped(CLASSICAL.key().sign(message), 20, 1);
            }
        }
        var faulty = new Faulty(CLASSICAL.key().algorithm(), CLASSICAL.key().publicKey());

        assertThatExceptionOfType(VaultException.class)
                .isThrownBy(() -> draft(123).check().sign(faulty))
                .withMessageContaining("does not verify");
    }

    @Test
    void anIssuerMustFitItsCertificate() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Csca(CLASSICAL.certificate(), Algorithms.named("ML-DSA-87")))
                .withMessage("A key of type EC explicit P-256 cannot sign with ML-DSA-87");
        assertThatIllegalArgumentException()
                .isThrownBy(Utopia.CLASSICAL_DS::csca)
                .withMessageContaining("Not a CSCA");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CLASSICAL.listSigner("ECDSA-P256").masterList(POST_QUANTUM, List.of()))
                .withMessageContaining("was not issued by");
    }
}
