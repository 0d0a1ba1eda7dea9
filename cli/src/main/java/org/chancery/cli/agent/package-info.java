/** The {@code agent} command. */
@NullMarked
package org.chancery.cli.agent;

import org.jspecify.annotations.NullMarked;
