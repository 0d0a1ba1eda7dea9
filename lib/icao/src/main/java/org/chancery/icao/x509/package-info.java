/**
 * Certificates, requests and CRLs as they are met in the field. They are read tolerantly and keep their bytes; reading
 * one does not mean trusting it.
 */
@NullMarked
package org.chancery.icao.x509;

import org.jspecify.annotations.NullMarked;
