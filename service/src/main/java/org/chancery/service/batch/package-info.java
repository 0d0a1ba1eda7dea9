/**
 * Batches: taken in whole or not at all, signed in the background in chunks, with their personal data encrypted until
 * it is purged.
 */
@NullMarked
package org.chancery.service.batch;

import org.jspecify.annotations.NullMarked;
