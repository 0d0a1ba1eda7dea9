package org.chancery.agent.virtual;

import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.bouncycastle.asn1.x9.ECNamedCurveTable;
import org.bouncycastle.asn1.x9.X9ECParameters;
import org.chancery.agent.virtual.SymmetricKey.Cipher;

/**
 * One way of running PACE that EF.CardAccess offers and the chip can do: ECDH with generic mapping, and 3DES or AES.
 *
 * @param protocol the content of the object identifier
 */
record PaceSuite(byte[] protocol, Cipher cipher, int parameterId, X9ECParameters curve) {
    private static final int VERSION = 2;

    /** id-PACE-ECDH-GM-3DES-CBC-CBC, and id-PACE-ECDH-GM-AES-CBC-CMAC-128, -192 and -256. */
    private static final Map<String, Cipher> CIPHERS = Map.of(
            "04007f00070202040201", Cipher.TRIPLE_DES,
            "04007f00070202040202", Cipher.AES_128,
            "04007f00070202040203", Cipher.AES_192,
            "04007f00070202040204", Cipher.AES_256);

    /** The standardized domain parameters of Doc 9303 Part 11, 9.5.1. */
    private static final Map<Integer, String> CURVES = Map.ofEntries(
            Map.entry(8, "secp192r1"),
            Map.entry(9, "brainpoolP192r1"),
            Map.entry(10, "secp224r1"),
            Map.entry(11, "brainpoolP224r1"),
            Map.entry(12, "secp256r1"),
            Map.entry(13, "brainpoolP256r1"),
            Map.entry(14, "brainpoolP320r1"),
            Map.entry(15, "secp384r1"),
            Map.entry(16, "brainpoolP384r1"),
            Map.entry(17, "brainpoolP512r1"),
            Map.entry(18, "secp521r1"));

    static List<PaceSuite> offeredIn(byte[] cardAccess) {
        return DataObjects.within(0x31, cardAccess).all(0x30).stream()
                .flatMap(securityInfo -> of(new DataObjects(securityInfo)).stream())
                .toList();
    }

    private static Optional<PaceSuite> of(DataObjects securityInfo) {
        byte[] protocol = securityInfo.get(0x06);
        Cipher cipher = CIPHERS.get(HexFormat.of().formatHex(protocol));
        List<byte[]> numbers = securityInfo.all(0x02);
        if (cipher == null || numbers.size() != 2 || DataObjects.number(numbers.getFirst()) != VERSION) {
            return Optional.empty();
        }
        int parameterId = DataObjects.number(numbers.getLast());
        return Optional.ofNullable(CURVES.get(parameterId))
                .map(name -> new PaceSuite(protocol, cipher, parameterId, ECNamedCurveTable.getByName(name)));
    }
}
