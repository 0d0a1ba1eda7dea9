/**
 * TLS 1.3 with the hybrid key exchange X25519MLKEM768, for both ends. The JDK lacks that group, so this uses Bouncy
 * Castle's JSSE provider, which it never registers: the rest of the JVM keeps its own TLS.
 */
@NullMarked
package org.chancery.tls;

import org.jspecify.annotations.NullMarked;
