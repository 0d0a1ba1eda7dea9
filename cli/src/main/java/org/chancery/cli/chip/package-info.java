/** The commands that work with a chip in a PC/SC reader, and need no service. */
@NullMarked
package org.chancery.cli.chip;

import org.jspecify.annotations.NullMarked;
