/** OpenPGP messages that are signed and encrypted (RFC 9580), with post-quantum keys or with those of GnuPG. */
@NullMarked
package org.chancery.seal;

import org.jspecify.annotations.NullMarked;
