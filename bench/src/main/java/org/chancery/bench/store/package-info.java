/** The PKD's benchmarks: importing, and passive authentication against a full store. */
@NullMarked
package org.chancery.bench.store;

import org.jspecify.annotations.NullMarked;
