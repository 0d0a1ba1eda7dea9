/** The bad day: faults strike two replicas during a batch, and a checker looks for anything lost, doubled or unverified. */
@NullMarked
package org.chancery.bench.badday;

import org.jspecify.annotations.NullMarked;
