/** The {@code plan} command. */
@NullMarked
package org.chancery.cli.plan;

import org.jspecify.annotations.NullMarked;
