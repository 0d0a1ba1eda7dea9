/** The command that runs the service. */
@NullMarked
package org.chancery.cli.serve;

import org.jspecify.annotations.NullMarked;
