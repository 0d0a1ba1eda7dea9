package org.chancery.keys.verification;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1OctetString;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.bouncycastle.asn1.x9.X9ECPoint;
import org.bouncycastle.asn1.x9.X9FieldID;
import org.bouncycastle.asn1.x9.X9ObjectIdentifiers;
import org.bouncycastle.crypto.ec.CustomNamedCurves;

/**
 * A published curve. Explicit parameters only ever select one of these and are never computed with: whoever may choose
 * the generator can make any public key their own.
 */
record KnownCurve(String name) {
    private static final List<KnownCurve> ALL = List.of(
                    "P-192",
                    "P-224",
                    "P-256",
                    "P-384",
                    "P-521",
                    "brainpoolP192r1",
                    "brainpoolP224r1",
                    "brainpoolP256r1",
                    "brainpoolP320r1",
                    "brainpoolP384r1",
                    "brainpoolP512r1",
                    "brainpoolP224t1",
                    "brainpoolP256t1",
                    "brainpoolP320t1",
                    "brainpoolP384t1",
                    "brainpoolP512t1")
            .stream()
            .map(KnownCurve::new)
            .toList();

    // ECParameters (RFC 3279, 2.3.5): version, field, curve, generator, order and an optional cofactor.
    private static final int FIELD = 1;
    private static final int CURVE = 2;
    private static final int GENERATOR = 3;
    private static final int ORDER = 4;
    private static final int COFACTOR = 5;

    static Optional<KnownCurve> of(ASN1Encodable parameters) {
        return ALL.stream()
                .filter(curve -> parameters instanceof ASN1ObjectIdentifier id
                        ? id.equals(ECNamedCurveTable.getOID(curve.name))
                        : curve.isSpeltBy(ASN1Sequence.getInstance(parameters)))
                .findFirst();
    }

    /** Whether these are explicit parameters with the cofactor and an uncompressed generator. */
    static boolean isSpeltInFull(ASN1Encodable parameters) {
        return parameters.toASN1Primitive() instanceof ASN1Sequence fields
                && fields.size() > COFACTOR
                && octets(fields.getObjectAt(GENERATOR))[0] == EcKey.UNCOMPRESSED;
    }

    /** Bouncy Castle keeps one instance of each, and with it the precomputed multiples of the generator. */
    X9ECParameters parameters() {
        X9ECParameters fast = CustomNamedCurves.getByName(name);
        return fast != null ? fast : ECNamedCurveTable.getByName(name);
    }

    X9ECParameters spelt() {
        X9ECParameters known = parameters();
        return new X9ECParameters(known.getCurve(), new X9ECPoint(known.getG(), false), known.getN(), known.getH());
    }

    private boolean isSpeltBy(ASN1Sequence fields) {
        X9ECParameters known = parameters();
        var field = X9FieldID.getInstance(fields.getObjectAt(FIELD));
        var curve = ASN1Sequence.getInstance(fields.getObjectAt(CURVE));
        byte[] generator = octets(fields.getObjectAt(GENERATOR));
        return field.getIdentifier().equals(X9ObjectIdentifiers.prime_field)
                && number(field.getParameters())
                        .equals(known.getCurve().getField().getCharacteristic())
                && coefficient(curve, 0).equals(known.getCurve().getA().toBigInteger())
                && coefficient(curve, 1).equals(known.getCurve().getB().toBigInteger())
                && (Arrays.equals(generator, known.getG().getEncoded(false))
                        || Arrays.equals(generator, known.getG().getEncoded(true)))
                && number(fields.getObjectAt(ORDER)).equals(known.getN())
                && (fields.size() <= COFACTOR
                        || number(fields.getObjectAt(COFACTOR)).equals(known.getH()));
    }

    private static BigInteger coefficient(ASN1Sequence curve, int index) {
        return new BigInteger(1, octets(curve.getObjectAt(index)));
    }

    private static BigInteger number(ASN1Encodable value) {
        return ASN1Integer.getInstance(value).getPositiveValue();
    }

    private static byte[] octets(ASN1Encodable value) {
        return ASN1OctetString.getInstance(value).getOctets();
    }
}
