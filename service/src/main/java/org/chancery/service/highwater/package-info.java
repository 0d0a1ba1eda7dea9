/** The high-water mark: what is kept outside the database, to notice that it was put back, and to stop signing then. */
@NullMarked
package org.chancery.service.highwater;

import org.jspecify.annotations.NullMarked;
