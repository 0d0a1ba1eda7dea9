/**
 * The machine readable zone (Doc 9303 Parts 3 to 6) and the state codes. No message or toString here repeats a holder's
 * data.
 */
@NullMarked
package org.chancery.icao.mrz;

import org.jspecify.annotations.NullMarked;
