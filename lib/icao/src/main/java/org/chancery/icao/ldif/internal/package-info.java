/** Writes a PKD's objects in the current layout of the ICAO Public Key Directory. Not part of the API. */
@NullMarked
package org.chancery.icao.ldif.internal;

import org.jspecify.annotations.NullMarked;
