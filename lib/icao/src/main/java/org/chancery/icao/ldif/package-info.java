/** Reads downloads of the ICAO Public Key Directory, in the older and the current layout, and writes the current. */
@NullMarked
package org.chancery.icao.ldif;

import org.jspecify.annotations.NullMarked;
