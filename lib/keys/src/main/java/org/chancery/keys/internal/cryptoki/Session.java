package org.chancery.keys.internal.cryptoki;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.chancery.keys.internal.Sealed;

/** A session's functions. One thread uses it at a time. They throw {@link CryptokiException}. */
public final class Session {
    private static final long CKU_USER = 1;
    private static final long CKS_RW_USER_FUNCTIONS = 3;
    private static final int FOUND_AT_ONCE = 16;

    private final Library library;
    private final long handle;

    public record KeyPair(long publicKey, long privateKey) {}

    Session(Library library, long handle) {
        this.library = library;
        this.handle = handle;
    }

    public void login(byte[] pin) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment copy = arena.allocateFrom(JAVA_BYTE, pin);
            try {
                library.call(Function.C_Login, handle, CKU_USER, copy.address(), pin.length);
            } finally {
                copy.fill((byte) 0);
            }
        }
    }

    /** Returns when the PIN has been entered on the token's own pad. */
    public void loginAtPinPad() {
        library.call(Function.C_Login, handle, CKU_USER, 0, 0);
    }

    /** A failure means that nobody was logged in. */
    public void logout() {
        library.invoke(Function.C_Logout, handle);
    }

    /** A failure means that it is gone already. */
    public void close() {
        library.invoke(Function.C_CloseSession, handle);
    }

    /** Fails where the login was lost, as private objects would then seem not to exist. */
    public List<Long> find(Template template) {
        List<Long> objects = new ArrayList<>();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment found = arena.allocate(JAVA_LONG, FOUND_AT_ONCE);
            MemorySegment count = Native.words(arena, 0);
            library.call(Function.C_FindObjectsInit, handle, template.write(arena), template.size());
            do {
                library.call(Function.C_FindObjects, handle, found.address(), FOUND_AT_ONCE, count.address());
                for (int i = 0; i < Native.word(count, 0); i++) {
                    objects.add(Native.word(found, i));
                }
            } while (Native.word(count, 0) > 0);
            library.call(Function.C_FindObjectsFinal, handle);
            requireLogin(arena);
        }
        return objects;
    }

    /** Empty if such objects have no such attribute, or the token keeps it secret. */
    public Optional<byte[]> attribute(long object, long type) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment attribute = Native.words(arena, type, 0, 0);
            library.call(Function.C_GetAttributeValue, handle, object, attribute.address(), 1);
            if (Native.word(attribute, 2) < 0) {
                return Optional.empty();
            }
            MemorySegment value = arena.allocate(Native.word(attribute, 2), Long.BYTES);
            attribute.setAtIndex(JAVA_LONG, 1, value.address());
            library.call(Function.C_GetAttributeValue, handle, object, attribute.address(), 1);
            return Optional.of(value.asSlice(0, Native.word(attribute, 2)).toArray(JAVA_BYTE));
        } catch (CryptokiException e) {
            if (e.is(ReturnValue.CKR_ATTRIBUTE_TYPE_INVALID, ReturnValue.CKR_ATTRIBUTE_SENSITIVE)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    public Optional<Boolean> flag(long object, long type) {
        return attribute(object, type).map(value -> value.length > 0 && value[0] != 0);
    }

    public KeyPair generateKeyPair(Mechanism mechanism, Template publicKey, Template privateKey) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment made = Native.words(arena, 0, 0);
            library.call(
                    Function.C_GenerateKeyPair,
                    handle,
                    mechanism.write(arena),
                    publicKey.write(arena),
                    publicKey.size(),
                    privateKey.write(arena),
                    privateKey.size(),
                    made.address(),
                    made.address() + Long.BYTES);
            return new KeyPair(Native.word(made, 0), Native.word(made, 1));
        }
    }

    public long generateKey(Mechanism mechanism, Template key) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment made = Native.words(arena, 0);
            library.call(
                    Function.C_GenerateKey,
                    handle,
                    mechanism.write(arena),
                    key.write(arena),
                    key.size(),
                    made.address());
            return Native.word(made, 0);
        }
    }

    public void destroy(long object) {
        library.call(Function.C_DestroyObject, handle, object);
    }

    /**
     * Knowing the room that a signature needs saves asking the token, which may be across a network.
     *
     * @param onceReady runs just before {@code C_Sign}
     */
    public byte[] sign(Mechanism mechanism, long key, byte[] input, int room, Runnable onceReady) {
        try (Arena arena = Arena.ofConfined()) {
            library.call(Function.C_SignInit, handle, mechanism.write(arena), key);
            onceReady.run();
            return transform(arena, Function.C_Sign, input, room);
        }
    }

    public Sealed encrypt(long key, byte[] plaintext, byte[] context) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment nonce = arena.allocateFrom(JAVA_BYTE, Sealed.random(Sealed.NONCE_LENGTH));
            library.call(Function.C_EncryptInit, handle, gcm(arena, nonce.address(), context), key);
            byte[] ciphertext =
                    transform(arena, Function.C_Encrypt, plaintext, plaintext.length + 2 * Sealed.TAG_LENGTH);
            // Read back, because a token in FIPS mode may put its own nonce there.
            return new Sealed(nonce.toArray(JAVA_BYTE), ciphertext);
        }
    }

    public byte[] decrypt(long key, Sealed sealed, byte[] context) {
        try (Arena arena = Arena.ofConfined()) {
            library.call(Function.C_DecryptInit, handle, gcm(arena, Native.bytes(arena, sealed.nonce()), context), key);
            return transform(arena, Function.C_Decrypt, sealed.ciphertext(), sealed.ciphertext().length);
        }
    }

    private static long gcm(Arena arena, long nonce, byte[] context) {
        long contextAddress = context.length == 0 ? 0 : Native.bytes(arena, context);
        return new Mechanism(
                        Ck.CKM_AES_GCM,
                        nonce,
                        Sealed.NONCE_LENGTH,
                        Sealed.NONCE_LENGTH * Byte.SIZE,
                        contextAddress,
                        context.length,
                        Sealed.TAG_LENGTH * Byte.SIZE)
                .write(arena);
    }

    private byte[] transform(Arena arena, Function function, byte[] input, int room) {
        MemorySegment output = arena.allocate(room);
        MemorySegment length = Native.words(arena, room);
        library.call(function, handle, Native.bytes(arena, input), input.length, output.address(), length.address());
        return output.asSlice(0, Native.word(length, 0)).toArray(JAVA_BYTE);
    }

    private void requireLogin(Arena arena) {
        // A CK_SESSION_INFO is a slot, a state, flags and an error.
        MemorySegment info = Native.words(arena, 0, 0, 0, 0);
        library.call(Function.C_GetSessionInfo, handle, info.address());
        if (Native.word(info, 1) != CKS_RW_USER_FUNCTIONS) {
            throw new CryptokiException(Function.C_GetSessionInfo, ReturnValue.CKR_USER_NOT_LOGGED_IN.code());
        }
    }
}
