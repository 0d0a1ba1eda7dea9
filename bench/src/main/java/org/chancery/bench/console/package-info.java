/** How quickly the console's lists answer in a large installation, beside a small one. */
@NullMarked
package org.chancery.bench.console;

import org.jspecify.annotations.NullMarked;
