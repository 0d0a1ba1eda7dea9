/** Chips in PC/SC readers: the readers, the encoder that uses one, and virtual chips in the readers of vpcd. */
@NullMarked
package org.chancery.agent.pcsc;

import org.jspecify.annotations.NullMarked;
