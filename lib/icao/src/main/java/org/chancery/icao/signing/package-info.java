/**
 * The one way to sign. {@link org.chancery.icao.signing.Csca}, {@link org.chancery.icao.signing.DocumentSigner}, {@link
 * org.chancery.icao.signing.MasterListSigner} and {@link org.chancery.icao.signing.Subject} prepare a draft from public
 * material; a draft is checked, a checked draft is signed, and only a verified signature comes out. Nothing here reads
 * a clock.
 */
@NullMarked
package org.chancery.icao.signing;

import org.jspecify.annotations.NullMarked;
