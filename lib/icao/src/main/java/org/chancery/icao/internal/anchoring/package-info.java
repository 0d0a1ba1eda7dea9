/**
 * Which CSCA keys a PKD trusts, and why (Doc 9303 Part 12, 4.1.5.1, 5.3 and 6.1.1). It is a function of what was
 * imported and what officers decided, whatever the order of the imports. Nothing here reads a clock or a database.
 */
@NullMarked
package org.chancery.icao.internal.anchoring;

import org.jspecify.annotations.NullMarked;
