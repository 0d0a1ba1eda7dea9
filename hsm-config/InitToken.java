import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Initializes the one blank token of a module: {@code InitToken MODULE LABEL SO-PIN-FILE PIN-FILE}. The usual tools
 * take PINs on the command line, where other users can read them. It is kept out of lib/keys on purpose: nothing in
 * Chancery itself can wipe a token.
 */
final class InitToken {
    // Places in CK_FUNCTION_LIST.
    private static final int C_Initialize = 0;
    private static final int C_Finalize = 1;
    private static final int C_GetSlotList = 4;
    private static final int C_GetTokenInfo = 6;
    private static final int C_InitToken = 9;
    private static final int C_InitPIN = 10;
    private static final int C_OpenSession = 12;
    private static final int C_Login = 18;

    private static final long CKF_RW_SERIAL_SESSION = 6;
    private static final long CKF_TOKEN_INITIALIZED = 0x400;
    private static final long CKU_SO = 0;
    private static final long TOKEN_INFO_SIZE = 208;
    private static final long TOKEN_FLAGS_OFFSET = 96;

    private final Arena memory = Arena.global();
    private final MemorySegment functions;

    private InitToken(Path module) throws Throwable {
        MemorySegment list = memory.allocate(ADDRESS);
        call(SymbolLookup.libraryLookup(module, memory).findOrThrow("C_GetFunctionList"), list.address());
        // The list starts with its version, padded to a word.
        functions = list.get(ADDRESS, 0).reinterpret(Long.MAX_VALUE).asSlice(Long.BYTES);
    }

    static void main(String[] args) {
        try {
            new InitToken(Path.of(args[0])).initialize(args[1], Path.of(args[2]), Path.of(args[3]));
        } catch (Throwable e) {
            System.err.println("Cannot initialize the token " + args[1] + ": " + e.getMessage());
            System.exit(1);
        }
    }

    private void initialize(String label, Path officerPinFile, Path userPinFile) throws Throwable {
        MemorySegment officerPin = pin(officerPinFile);
        MemorySegment userPin = pin(userPinFile);
        call(C_Initialize, 0);
        long slot = blankSlot();
        MemorySegment paddedLabel = memory.allocateFrom("%-32s".formatted(label));
        call(C_InitToken, slot, officerPin.address(), officerPin.byteSize(), paddedLabel.address());
        MemorySegment opened = memory.allocate(JAVA_LONG);
        call(C_OpenSession, slot, CKF_RW_SERIAL_SESSION, 0, 0, opened.address());
        long session = opened.get(JAVA_LONG, 0);
        call(C_Login, session, CKU_SO, officerPin.address(), officerPin.byteSize());
        call(C_InitPIN, session, userPin.address(), userPin.byteSize());
        call(C_Finalize, 0);
    }

    private long blankSlot() throws Throwable {
        MemorySegment slot = memory.allocate(JAVA_LONG);
        MemorySegment info = memory.allocate(TOKEN_INFO_SIZE, Long.BYTES);
        // The list has room for one slot, so a module with more of them fails here.
        call(C_GetSlotList, 1, slot.address(), memory.allocateFrom(JAVA_LONG, 1).address());
        call(C_GetTokenInfo, slot.get(JAVA_LONG, 0), info.address());
        if ((info.get(JAVA_LONG, TOKEN_FLAGS_OFFSET) & CKF_TOKEN_INITIALIZED) != 0) {
            throw new IllegalStateException("it is not blank");
        }
        return slot.get(JAVA_LONG, 0);
    }

    private MemorySegment pin(Path file) throws IOException {
        return memory.allocateFrom(JAVA_BYTE, Files.readString(file).strip().getBytes(UTF_8));
    }

    private void call(int function, long... arguments) throws Throwable {
        call(functions.getAtIndex(ADDRESS, function), arguments);
    }

    private static void call(MemorySegment function, long... arguments) throws Throwable {
        MemoryLayout[] words = new MemoryLayout[arguments.length];
        Arrays.fill(words, JAVA_LONG);
        long result = (long) Linker.nativeLinker()
                .downcallHandle(function, FunctionDescriptor.of(JAVA_LONG, words))
                .asSpreader(long[].class, arguments.length)
                .invokeExact(arguments);
        if (result != 0) {
            throw new IllegalStateException("the module returned 0x%x".formatted(result));
        }
    }
}
