/** The log: its two formats, the request or task behind each line, and the folding of repeats. */
@NullMarked
package org.chancery.service.logging;

import org.jspecify.annotations.NullMarked;
