/** The {@code chancery} command. Commands parse, call and print. */
@NullMarked
package org.chancery.cli;

import org.jspecify.annotations.NullMarked;
