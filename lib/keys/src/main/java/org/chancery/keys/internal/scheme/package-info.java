/** The families of signatures: their identifiers, key formats and software implementations. Not part of the API. */
@NullMarked
package org.chancery.keys.internal.scheme;

import org.jspecify.annotations.NullMarked;
