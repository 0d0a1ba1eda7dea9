/**
 * Handing signed documents to agents, and accounting for every chip that was begun. A document has at most one live
 * chip.
 */
@NullMarked
package org.chancery.service.encoding;

import org.jspecify.annotations.NullMarked;
