/** What a long command is doing, on standard error. */
@NullMarked
package org.chancery.cli.progress;

import org.jspecify.annotations.NullMarked;
