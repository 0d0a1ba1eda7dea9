/** Rehearsal: what a mode and its algorithms would cost, found with a specimen on throw-away keys. */
@NullMarked
package org.chancery.icao.internal.plan;

import org.jspecify.annotations.NullMarked;
