/** The guided page for the stop after a restore. */
@NullMarked
package org.chancery.service.console.restoration;

import org.jspecify.annotations.NullMarked;
