/** The signing pipeline from end to end, each figure beside the token's own rate or a peer. */
@NullMarked
package org.chancery.bench.pipeline;

import org.jspecify.annotations.NullMarked;
