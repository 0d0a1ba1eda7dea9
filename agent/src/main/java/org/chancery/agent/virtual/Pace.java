package org.chancery.agent.virtual;

import static net.sf.scuba.tlv.TLVUtil.wrapDO;

import java.math.BigInteger;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import org.bouncycastle.math.ec.ECPoint;
import org.bouncycastle.util.Arrays;

/** The chip's side of one run of PACE with generic mapping over an elliptic curve (Doc 9303 Part 11, 4.4). */
final class Pace {
    private static final int AUTHENTICATION_DATA = 0x7C;
    private static final int MRZ_PASSWORD = 1;
    private static final int CAN_PASSWORD = 2;
    private static final int NONCE_UNIT = 16;
    private static final byte UNCOMPRESSED = 0x04;

    private sealed interface State {}

    private record Chosen(byte[] password) implements State {}

    private record NonceSent(BigInteger nonce) implements State {}

    private record Mapped(ECPoint generator) implements State {}

    private record Agreed(ECPoint chipKey, ECPoint terminalKey, byte[] secret) implements State {}

    private record Established(SecureMessaging session) implements State {}

    private final PaceSuite suite;
    private final SecureRandom random;
    private State state;

    private Pace(PaceSuite suite, byte[] password, SecureRandom random) {
        this.suite = suite;
        this.random = random;
        this.state = new Chosen(password);
    }

    /** MSE:Set AT, in which the terminal picks a password and one of the suites on offer. */
    static Pace choose(Command command, List<PaceSuite> offered, Memory memory, SecureRandom random) {
        Status.WRONG_PARAMETERS.unless(command.parameters() == 0xC1A4);
        var objects = new DataObjects(command.data());
        byte[] protocol = objects.get(0x80);
        Optional<Integer> parameterId = objects.find(0x84).map(DataObjects::number);
        List<PaceSuite> matching = offered.stream()
                .filter(suite -> Arrays.areEqual(suite.protocol(), protocol))
                .filter(suite -> parameterId.isEmpty() || parameterId.get() == suite.parameterId())
                .toList();
        Status.WRONG_DATA.unless(matching.size() == 1);
        Optional<byte[]> password = switch (DataObjects.number(objects.get(0x83))) {
            case MRZ_PASSWORD -> memory.item(Memory.Item.PACE_MRZ);
            case CAN_PASSWORD -> memory.item(Memory.Item.PACE_CAN);
            default -> Optional.empty();
        };
        return new Pace(
                matching.getFirst(), password.orElseThrow(() -> new Refusal(Status.REFERENCE_NOT_FOUND)), random);
    }

    /** The next of the four GENERAL AUTHENTICATE commands. After a refusal the run must be dropped. */
    Response step(Command command) {
        Status.WRONG_PARAMETERS.unless(command.parameters() == 0);
        boolean last = state instanceof Agreed;
        Status.CONDITIONS_NOT_SATISFIED.unless(command.chained() != last);
        DataObjects given = DataObjects.within(AUTHENTICATION_DATA, command.data());
        byte[] answer = switch (state) {
            case Chosen chosen -> wrapDO(0x80, encryptNonce(chosen, given));
            case NonceSent sent -> wrapDO(0x82, map(sent, point(given.get(0x81))));
            case Mapped mapped -> wrapDO(0x84, agree(mapped, point(given.get(0x83))));
            case Agreed agreed -> wrapDO(0x86, authenticate(agreed, given.get(0x85)));
            case Established _ -> throw new Refusal(Status.CONDITIONS_NOT_SATISFIED);
        };
        return new Response(wrapDO(AUTHENTICATION_DATA, answer), Status.SUCCESS);
    }

    /** There once the terminal has proved that it knows the password. */
    Optional<SecureMessaging> session() {
        return state instanceof Established(SecureMessaging session) ? Optional.of(session) : Optional.empty();
    }

    private byte[] encryptNonce(Chosen chosen, DataObjects given) {
        Status.WRONG_DATA.unless(given.tags().isEmpty());
        byte[] nonce = new byte[Math.ceilDiv(suite.cipher().keyLength(), NONCE_UNIT) * NONCE_UNIT];
        random.nextBytes(nonce);
        state = new NonceSent(new BigInteger(1, nonce));
        SymmetricKey key = SymmetricKey.derive(suite.cipher(), chosen.password(), SymmetricKey.Use.PASSWORD);
        return key.encrypt(key.zeros(), nonce);
    }

    private byte[] map(NonceSent sent, ECPoint terminalKey) {
        ECPoint base = suite.curve().getG();
        BigInteger privateKey = privateKey();
        ECPoint generator = base.multiply(sent.nonce()).add(terminalKey.multiply(privateKey));
        Status.WRONG_DATA.unless(!generator.isInfinity());
        state = new Mapped(generator.normalize());
        return base.multiply(privateKey).getEncoded(false);
    }

    private byte[] agree(Mapped mapped, ECPoint terminalKey) {
        BigInteger privateKey = privateKey();
        ECPoint chipKey = mapped.generator().multiply(privateKey).normalize();
        // With equal keys, the chip's own token would pass for the terminal's.
        Status.WRONG_DATA.unless(!chipKey.equals(terminalKey));
        ECPoint shared = terminalKey.multiply(privateKey).normalize();
        state = new Agreed(chipKey, terminalKey, shared.getAffineXCoord().getEncoded());
        return chipKey.getEncoded(false);
    }

    private byte[] authenticate(Agreed agreed, byte[] terminalToken) {
        SymmetricKey macKey = SymmetricKey.derive(suite.cipher(), agreed.secret(), SymmetricKey.Use.MAC);
        Status.AUTHENTICATION_FAILED.unless(MessageDigest.isEqual(terminalToken, token(macKey, agreed.chipKey())));
        state = new Established(new SecureMessaging(suite.cipher(), agreed.secret(), 0));
        return token(macKey, agreed.terminalKey());
    }

    private byte[] token(SymmetricKey macKey, ECPoint otherSidesKey) {
        byte[] publicKey =
                Arrays.concatenate(wrapDO(0x06, suite.protocol()), wrapDO(0x86, otherSidesKey.getEncoded(false)));
        return macKey.token(wrapDO(0x7F49, publicKey));
    }

    /** Refuses a point that is not on the curve. */
    private ECPoint point(byte[] encoded) {
        Status.WRONG_DATA.unless(encoded.length > 0 && encoded[0] == UNCOMPRESSED);
        try {
            return suite.curve().getCurve().decodePoint(encoded);
        } catch (IllegalArgumentException e) {
            throw new Refusal(Status.WRONG_DATA);
        }
    }

    private BigInteger privateKey() {
        BigInteger order = suite.curve().getN();
        BigInteger key;
        do {
            key = new BigInteger(order.bitLength(), random);
        } while (key.signum() == 0 || key.compareTo(order) >= 0);
        return key;
    }
}
