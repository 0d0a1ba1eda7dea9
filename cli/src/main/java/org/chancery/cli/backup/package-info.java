/** The commands that make, check and restore backups, on the service's own machine. */
@NullMarked
package org.chancery.cli.backup;

import org.jspecify.annotations.NullMarked;
