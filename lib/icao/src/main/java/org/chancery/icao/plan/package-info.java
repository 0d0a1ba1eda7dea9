/** Rehearsal: what a mode and its algorithms would cost, found with a specimen on throw-away keys. */
@NullMarked
package org.chancery.icao.plan;

import org.jspecify.annotations.NullMarked;
