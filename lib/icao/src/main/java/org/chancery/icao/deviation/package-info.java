/** Deviation lists, in which a state says which of its own documents are faulty, and how (Doc 9303 Part 12, 10). */
@NullMarked
package org.chancery.icao.deviation;

import org.jspecify.annotations.NullMarked;
