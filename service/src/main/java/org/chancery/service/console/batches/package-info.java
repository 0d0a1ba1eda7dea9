/** Batches from their upload to their chips, and the documents in them. */
@NullMarked
package org.chancery.service.console.batches;

import org.jspecify.annotations.NullMarked;
