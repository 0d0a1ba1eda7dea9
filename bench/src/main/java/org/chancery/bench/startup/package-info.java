/** How long a person waits for the commands that need no service. */
@NullMarked
package org.chancery.bench.startup;

import org.jspecify.annotations.NullMarked;
