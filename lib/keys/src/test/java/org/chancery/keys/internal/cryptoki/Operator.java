package org.chancery.keys.internal.cryptoki;

import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.bouncycastle.asn1.sec.SECObjectIdentifiers;
import org.chancery.keys.Digest;
import org.chancery.keys.KeyId;
import org.chancery.keys.internal.files.Settings;
import org.chancery.keys.internal.scheme.Ecdsa;
import org.chancery.keys.internal.token.TokenSettings;
import org.junit.platform.commons.support.ReflectionSupport;

/** Someone at the same module as the vault, who calls functions that Chancery itself never does. */
public final class Operator implements AutoCloseable {
    private static final int C_INIT_TOKEN = 9;
    private static final int C_INIT_PIN = 10;
    private static final int C_SET_ATTRIBUTE_VALUE = 25;
    private static final int C_WRAP_KEY = 60;
    private static final long CKA_PRIVATE_EXPONENT = 0x123;
    private static final long CKA_SEED = 0x637;
    private static final long CKM_AES_KEY_WRAP_PAD = 0x210a;
    private static final long CKM_AES_KEY_WRAP_KWP = 0x210b;

    private final Arena arena = Arena.ofShared();
    private final TokenSettings settings;
    private final Library library;

    public Operator(Path vaultFile) {
        settings = TokenSettings.of("operator", Settings.read(vaultFile));
        library = Libraries.acquire(settings.module(), settings.environment());
    }

    public void closesAllSessions() {
        library.closeAllSessions(slot());
    }

    public void logsOut() {
        library.openSession(slot()).logout();
    }

    public void stopsTheModule() {
        library.call(Function.C_Finalize, 0);
    }

    public boolean isLoggedIn() {
        Session session = library.openSession(slot());
        try {
            session.find(new Template().with(Ck.CKA_CLASS, Ck.CKO_CERTIFICATE));
            return true;
        } catch (CryptokiException e) {
            assertThat(e).hasMessageContaining("CKR_USER_NOT_LOGGED_IN");
            return false;
        } finally {
            session.close();
        }
    }

    /** The next {@code C_Sign} signs, and then reports a device error, as when the answer is lost on the way. */
    public void losesTheNextSignature() throws ReflectiveOperationException {
        long[] functions = (long[]) field(library, "functions");
        MethodHandle lose = MethodHandles.lookup()
                .findStatic(
                        Operator.class,
                        "signAndFail",
                        MethodType.methodType(long.class, long[].class, long.class, long[].class));
        MethodHandle bound = MethodHandles.insertArguments(lose, 0, functions, functions[Function.C_Sign.index])
                .asCollector(long[].class, 5);
        var descriptor = FunctionDescriptor.of(JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG);
        functions[Function.C_Sign.index] =
                Linker.nativeLinker().upcallStub(bound, descriptor, arena).address();
    }

    static long signAndFail(long[] functions, long original, long[] arguments) {
        functions[Function.C_Sign.index] = original;
        Native.call(original, arguments);
        return ReturnValue.CKR_DEVICE_ERROR.code();
    }

    public void mistypesThePin() {
        Session session = library.openSession(slot());
        assertThatExceptionOfType(CryptokiException.class)
                .isThrownBy(() -> session.login("mistyped".getBytes(StandardCharsets.UTF_8)));
        session.close();
    }

    /** With the same PIN, in the spare slot that SoftHSM keeps after its one token. */
    public void addsToken(String label) {
        byte[] pin = settings.pin().orElseThrow().read();
        long spare = 1;
        raw(
                C_INIT_TOKEN,
                spare,
                Native.bytes(arena, pin),
                pin.length,
                arena.allocateFrom("%-32s".formatted(label)).address());
        long session = handleOf(library.openSession(spare));
        library.call(Function.C_Login, session, 0, Native.bytes(arena, pin), pin.length);
        raw(C_INIT_PIN, session, Native.bytes(arena, pin), pin.length);
    }

    /** The ways that worked, after asking the token to drop the key's protection. */
    public List<String> triesToTake(KeyId id) {
        Session session = library.openSession(slot());
        long key = session.find(new Template().with(Ck.CKA_ID, id.bytes()).with(Ck.CKA_SENSITIVE, true))
                .getFirst();
        raw(
                C_SET_ATTRIBUTE_VALUE,
                handleOf(session),
                key,
                new Template().with(Ck.CKA_SENSITIVE, false).write(arena),
                1);
        raw(
                C_SET_ATTRIBUTE_VALUE,
                handleOf(session),
                key,
                new Template().with(Ck.CKA_EXTRACTABLE, true).write(arena),
                1);
        return take(session, key);
    }

    /** The control: it shows that the same calls do take a key that allows it. */
    public List<String> triesToTakeAnUnprotectedKey() {
        Session session = library.openSession(slot());
        Template curve = new Template()
                .with(Ck.CKA_EC_PARAMS, new Ecdsa(SECObjectIdentifiers.secp256r1, Digest.SHA_256).encodedName());
        Template open = new Template().with(Ck.CKA_SENSITIVE, false).with(Ck.CKA_EXTRACTABLE, true);
        return take(
                session,
                session.generateKeyPair(new Mechanism(Ck.CKM_EC_KEY_PAIR_GEN), curve, open)
                        .privateKey());
    }

    @Override
    public void close() {
        Libraries.release(library);
        arena.close();
    }

    private List<String> take(Session session, long key) {
        List<String> worked = new ArrayList<>();
        for (long secret : new long[] {Ck.CKA_VALUE, CKA_PRIVATE_EXPONENT, CKA_SEED}) {
            long attribute = Native.words(arena, secret, arena.allocate(8192).address(), 8192)
                    .address();
            if (library.invoke(Function.C_GetAttributeValue, handleOf(session), key, attribute, 1) == 0) {
                worked.add("read");
            }
        }
        long wrapper = session.generateKey(
                new Mechanism(Ck.CKM_AES_KEY_GEN),
                new Template().with(Ck.CKA_VALUE_LEN, 32).with(Ck.CKA_WRAP, true));
        long type = library.mechanisms(slot()).containsKey(CKM_AES_KEY_WRAP_KWP)
                ? CKM_AES_KEY_WRAP_KWP
                : CKM_AES_KEY_WRAP_PAD;
        if (raw(
                        C_WRAP_KEY,
                        handleOf(session),
                        new Mechanism(type).write(arena),
                        wrapper,
                        key,
                        arena.allocate(8192).address(),
                        Native.words(arena, 8192).address())
                == 0) {
            worked.add("wrapped");
        }
        return worked;
    }

    private long slot() {
        return library.tokens().stream()
                .filter(token -> token.label().equals(settings.label()))
                .findFirst()
                .orElseThrow()
                .slot();
    }

    private long raw(int function, long... arguments) {
        return Native.call(((long[]) field(library, "functions"))[function], arguments);
    }

    private static long handleOf(Session session) {
        return (long) field(session, "handle");
    }

    private static Object field(Object owner, String name) {
        try {
            return ReflectionSupport.tryToReadFieldValue(owner.getClass().getDeclaredField(name), owner)
                    .get();
        } catch (Exception e) {
            throw new AssertionError(e);
        }
    }
}
