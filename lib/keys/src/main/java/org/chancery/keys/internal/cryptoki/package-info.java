/** The PKCS#11 C interface, bound with java.lang.foreign. It holds no policy. Not part of the API. */
@NullMarked
package org.chancery.keys.internal.cryptoki;

import org.jspecify.annotations.NullMarked;
