/**
 * The audit trail. An act inserts its record unchained, in its own transaction; one sealer then chains the committed
 * records.
 */
@NullMarked
package org.chancery.service.audit;

import org.jspecify.annotations.NullMarked;
