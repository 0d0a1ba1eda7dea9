/** What a collection of certificates holds: counts, chains of links, and exposure to a quantum computer. */
@NullMarked
package org.chancery.icao.internal.analysis;

import org.jspecify.annotations.NullMarked;
