/** What all commands share: exit statuses, errors, input files and output. */
@NullMarked
package org.chancery.cli.terminal;

import org.jspecify.annotations.NullMarked;
