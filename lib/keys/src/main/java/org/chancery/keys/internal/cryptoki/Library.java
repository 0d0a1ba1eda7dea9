package org.chancery.keys.internal.cryptoki;

import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.chancery.keys.VaultException;

/** One loaded instance of a module, with its functions on slots. {@link Libraries} starts and stops it. */
public final class Library {
    private static final long CKF_OS_LOCKING_OK = 2;
    private static final long CKF_RW_SERIAL_SESSION = 6;

    private final Path file;
    private final long[] functions;
    private final AtomicInteger starts = new AtomicInteger();
    private final SearchGuard guard = new SearchGuard();

    private Map<String, String> environment = Map.of();
    private int users;
    private boolean startedHere;

    /** Key sizes are in bits for RSA and curves. */
    public record MechanismInfo(long smallestKey, long largestKey, long flags) {}

    Library(Path file, long handle) {
        this.file = file;
        // The list starts with its version, padded to a word.
        this.functions = Native.wordsAt(functionList(handle) + Long.BYTES, Function.COUNT)
                .toArray(JAVA_LONG);
    }

    /** Changes whenever the module is initialized, which voids every handle. */
    public int starts() {
        return starts.get();
    }

    /** The initialized tokens. One that cannot be read is left out, so that it does not hide the others. */
    public List<TokenInfo> tokens() {
        List<TokenInfo> tokens = new ArrayList<>();
        for (long slot : list(Function.C_GetSlotList, 1)) {
            try (Arena arena = Arena.ofConfined()) {
                MemorySegment info = arena.allocate(TokenInfo.SIZE, Long.BYTES);
                if (invoke(Function.C_GetTokenInfo, slot, info.address()) == 0) {
                    tokens.add(TokenInfo.read(slot, info));
                }
            }
        }
        tokens.forEach(guard::notice);
        return tokens.stream()
                .filter(token -> token.has(Ck.CKF_TOKEN_INITIALIZED))
                .toList();
    }

    public Map<Long, MechanismInfo> mechanisms(long slot) {
        Map<Long, MechanismInfo> mechanisms = new HashMap<>();
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment info = Native.words(arena, 0, 0, 0);
            for (long type : list(Function.C_GetMechanismList, slot)) {
                if (invoke(Function.C_GetMechanismInfo, slot, type, info.address()) == 0) {
                    mechanisms.put(
                            type, new MechanismInfo(Native.word(info, 0), Native.word(info, 1), Native.word(info, 2)));
                }
            }
        }
        return Map.copyOf(mechanisms);
    }

    public Session openSession(long slot) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment handle = Native.words(arena, 0);
            call(Function.C_OpenSession, slot, CKF_RW_SERIAL_SESSION, 0, 0, handle.address());
            return new Session(this, Native.word(handle, 0));
        }
    }

    /** Also logs out. A failure means that the sessions are gone already. */
    public void closeAllSessions(long slot) {
        invoke(Function.C_CloseAllSessions, slot);
    }

    @Override
    public String toString() {
        return file.toString();
    }

    boolean idle() {
        return users == 0;
    }

    boolean runsWith(Map<String, String> wanted) {
        return !idle() && environment.equals(wanted);
    }

    void acquire(Map<String, String> wanted) {
        if (idle()) {
            environment = Map.copyOf(wanted);
            initialize();
        }
        users++;
    }

    void release() {
        if (--users == 0 && startedHere) {
            startedHere = false;
            invoke(Function.C_Finalize, 0);
        }
    }

    void initialize() {
        Libraries.export(file, environment);
        try (Arena arena = Arena.ofConfined()) {
            call(
                    Function.C_Initialize,
                    Native.words(arena, 0, 0, 0, 0, CKF_OS_LOCKING_OK, 0).address());
            startedHere = true;
            starts.incrementAndGet();
        } catch (CryptokiException e) {
            if (!e.is(ReturnValue.CKR_CRYPTOKI_ALREADY_INITIALIZED)) {
                throw new VaultException(
                        "The PKCS#11 module " + file + " does not start (" + e.getMessage()
                                + "). Check its configuration"
                                + (environment.isEmpty() ? "" : " in " + String.join(", ", environment.keySet())),
                        e);
            }
        }
    }

    void call(Function function, long... arguments) {
        long result = invoke(function, arguments);
        if (result != 0) {
            throw new CryptokiException(function, result);
        }
    }

    long invoke(Function function, long... arguments) {
        return guard.around(function, () -> Native.call(functions[function.index], arguments));
    }

    /** Asks for the length, then for the list. */
    private long[] list(Function function, long subject) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment count = Native.words(arena, 0);
            call(function, subject, 0, count.address());
            MemorySegment items = arena.allocate(JAVA_LONG, Native.word(count, 0));
            call(function, subject, items.address(), count.address());
            return items.asSlice(0, Native.word(count, 0) * Long.BYTES).toArray(JAVA_LONG);
        }
    }

    private long functionList(long handle) {
        long getInterface = Libc.symbol(handle, "C_GetInterface");
        long getFunctionList = Libc.symbol(handle, "C_GetFunctionList");
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment found = Native.words(arena, 0);
            // The old list has every function in use, and pkcs11-spy passes a 3.2 interface through unlogged.
            if (getFunctionList != 0 && Native.call(getFunctionList, found.address()) == 0) {
                return Native.word(found, 0);
            }
            if (getInterface != 0
                    && Native.call(getInterface, arena.allocateFrom("PKCS 11").address(), 0, found.address(), 0) == 0) {
                // A CK_INTERFACE is a name, the list and flags.
                return Native.word(Native.wordsAt(Native.word(found, 0), 3), 1);
            }
        }
        throw new VaultException(file + " is not a PKCS#11 module: it offers no function list");
    }
}
