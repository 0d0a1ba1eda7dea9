/** The vault on a PKCS#11 token: login, sessions, and what its keys may do. Not part of the API. */
@NullMarked
package org.chancery.keys.internal.token;

import org.jspecify.annotations.NullMarked;
