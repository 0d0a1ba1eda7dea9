/**
 * Passive authentication: whether a document's data is what a trusted state signed (Doc 9303 Part 11, 5.1; Part 12,
 * Appendix D). Nothing here reads a clock or fetches a CRL.
 */
@NullMarked
package org.chancery.icao.trust;

import org.jspecify.annotations.NullMarked;
