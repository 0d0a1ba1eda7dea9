package org.chancery.keys.internal.cryptoki;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Calls into C. On 64-bit Linux and macOS a {@code CK_ULONG}, a handle and a pointer are each one word, so a function
 * is known by its number of arguments, and most structures are rows of words.
 */
final class Native {
    private static final int MOST_ARGUMENTS = 8;
    private static final List<MethodHandle> BY_ARITY =
            IntStream.rangeClosed(0, MOST_ARGUMENTS).mapToObj(Native::link).toList();

    private Native() {}

    static long call(long function, long... arguments) {
        try {
            return (long) BY_ARITY.get(arguments.length).invokeExact(MemorySegment.ofAddress(function), arguments);
        } catch (RuntimeException | Error e) {
            throw e;
        } catch (Throwable e) {
            throw new IllegalStateException("C throws no checked exceptions", e);
        }
    }

    static MemorySegment words(Arena arena, long... words) {
        return arena.allocateFrom(JAVA_LONG, words);
    }

    /** The address of a copy, which lives as long as the arena. */
    static long bytes(Arena arena, byte[] bytes) {
        return arena.allocateFrom(JAVA_BYTE, bytes).address();
    }

    static long word(MemorySegment words, int index) {
        return words.getAtIndex(JAVA_LONG, index);
    }

    /** Words in memory that C owns. */
    static MemorySegment wordsAt(long address, int count) {
        return MemorySegment.ofAddress(address).reinterpret((long) count * Long.BYTES);
    }

    private static MethodHandle link(int arity) {
        MemoryLayout[] arguments = Collections.nCopies(arity, JAVA_LONG).toArray(MemoryLayout[]::new);
        return Linker.nativeLinker()
                .downcallHandle(FunctionDescriptor.of(JAVA_LONG, arguments))
                .asSpreader(long[].class, arity);
    }
}
