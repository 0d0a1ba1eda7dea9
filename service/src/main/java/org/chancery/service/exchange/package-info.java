/**
 * The messages through which the CSCA, the signer and the PKD meet. They share nothing else, even in one process, so
 * that separate installations differ only in the transport.
 */
@NullMarked
package org.chancery.service.exchange;

import org.jspecify.annotations.NullMarked;
