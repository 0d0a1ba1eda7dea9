package org.chancery.keys.internal.cryptoki;

import java.lang.foreign.Arena;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.nio.file.Path;
import org.chancery.keys.VaultException;
import org.jspecify.annotations.Nullable;

/** What the JDK cannot do: change the process's environment, and say why a library does not load. */
final class Libc {
    private static final long RTLD_LAZY = 1;
    /** One module's symbols must never stand in for another's. */
    private static final long RTLD_LOCAL = System.getProperty("os.name").startsWith("Mac") ? 4 : 0;

    private static final long DLOPEN = function("dlopen");
    private static final long DLERROR = function("dlerror");
    private static final long DLSYM = function("dlsym");
    private static final long SETENV = function("setenv");
    private static final long UNSETENV = function("unsetenv");

    private Libc() {}

    /** Loads a library for good: few modules survive being unloaded. */
    static long load(Path library) {
        try (Arena arena = Arena.ofConfined()) {
            long handle =
                    Native.call(DLOPEN, arena.allocateFrom(library.toString()).address(), RTLD_LAZY | RTLD_LOCAL);
            if (handle == 0) {
                long reason = Native.call(DLERROR);
                throw new VaultException("Cannot load the PKCS#11 module: "
                        + (reason == 0
                                ? library
                                : MemorySegment.ofAddress(reason)
                                        .reinterpret(Long.MAX_VALUE)
                                        .getString(0)));
            }
            return handle;
        }
    }

    /** Zero if the library has no such symbol. */
    static long symbol(long library, String name) {
        try (Arena arena = Arena.ofConfined()) {
            return Native.call(DLSYM, library, arena.allocateFrom(name).address());
        }
    }

    /** A null value removes the variable. */
    static void setEnvironment(String name, @Nullable String value) {
        try (Arena arena = Arena.ofConfined()) {
            long variable = arena.allocateFrom(name).address();
            int result = (int)
                    (value == null
                            ? Native.call(UNSETENV, variable)
                            : Native.call(
                                    SETENV, variable, arena.allocateFrom(value).address(), 1));
            if (result != 0) {
                throw new VaultException("Cannot set the environment variable " + name);
            }
        }
    }

    private static long function(String name) {
        return Linker.nativeLinker().defaultLookup().findOrThrow(name).address();
    }
}
