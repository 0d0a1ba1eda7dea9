/** Signed checkpoints of the audit chain. Kept elsewhere, one shows that the chain was not rewritten or cut. */
@NullMarked
package org.chancery.service.checkpoint;

import org.jspecify.annotations.NullMarked;
