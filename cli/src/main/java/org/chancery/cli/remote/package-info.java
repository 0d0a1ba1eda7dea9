/** The commands that call a running service, one for each route. */
@NullMarked
package org.chancery.cli.remote;

import org.jspecify.annotations.NullMarked;
