/** Each limit, and a flood during a large batch, against a service with a heap of 512 MB. */
@NullMarked
package org.chancery.bench.overload;

import org.jspecify.annotations.NullMarked;
