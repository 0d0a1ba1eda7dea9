/** The audit trail: search, export, checkpoints, and the check of the chain. */
@NullMarked
package org.chancery.service.console.audit;

import org.jspecify.annotations.NullMarked;
