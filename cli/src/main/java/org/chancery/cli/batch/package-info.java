/** The {@code batch} commands. */
@NullMarked
package org.chancery.cli.batch;

import org.jspecify.annotations.NullMarked;
