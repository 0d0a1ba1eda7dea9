/** The command that runs the benchmarks. */
@NullMarked
package org.chancery.cli.bench;

import org.jspecify.annotations.NullMarked;
