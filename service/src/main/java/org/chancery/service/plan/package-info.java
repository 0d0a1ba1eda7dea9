/** Rehearsals of a mode and its algorithms, with the signing rate on this installation's vaults. */
@NullMarked
package org.chancery.service.plan;

import org.jspecify.annotations.NullMarked;
