/** Keys in memory, and the vault that keeps them in encrypted files. Not part of the API. */
@NullMarked
package org.chancery.keys.internal.software;

import org.jspecify.annotations.NullMarked;
