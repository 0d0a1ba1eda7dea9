/** Benchmarks. Each figure is measured beside its limit or peer in the same run. */
@NullMarked
package org.chancery.bench;

import org.jspecify.annotations.NullMarked;
