/**
 * The service: one process that plays the CSCA, the signer and the PKD, in any combination. Each package below is a
 * feature with its own SQL and routes.
 */
@NullMarked
package org.chancery.service;

import org.jspecify.annotations.NullMarked;
