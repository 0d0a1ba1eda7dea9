/**
 * BER read in place, so that signatures are checked over the bytes that came, and DER joined from finished parts. Not
 * part of the library's API.
 */
@NullMarked
package org.chancery.icao.asn1.internal;

import org.jspecify.annotations.NullMarked;
