/** The terminal's side of a chip: the encoder that holds it, the commands that personalize it, and the reader. */
@NullMarked
package org.chancery.agent.chip;

import org.jspecify.annotations.NullMarked;
