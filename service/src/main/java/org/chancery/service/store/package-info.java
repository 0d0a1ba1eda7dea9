/**
 * The PKD's store: every certificate, CRL and list that it has met, exactly as it came, and what officers decided about
 * them. Trust is never stored. It is worked out from these after each change.
 */
@NullMarked
package org.chancery.service.store;

import org.jspecify.annotations.NullMarked;
