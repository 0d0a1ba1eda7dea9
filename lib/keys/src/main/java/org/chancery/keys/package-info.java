/** The algorithm catalogue, and the vaults that hold keys and sign. */
@NullMarked
package org.chancery.keys;

import org.jspecify.annotations.NullMarked;
