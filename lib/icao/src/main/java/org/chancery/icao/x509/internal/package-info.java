/**
 * The fields of certificates and CRLs as they are encoded, shared by the read models and the lint rules. Not part of
 * the library's API.
 */
@NullMarked
package org.chancery.icao.x509.internal;

import org.jspecify.annotations.NullMarked;
