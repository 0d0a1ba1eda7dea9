/** What each algorithm costs, in time and in bytes, in software and on tokens. JMH takes the times. */
@NullMarked
package org.chancery.bench.algorithms;

import org.jspecify.annotations.NullMarked;
