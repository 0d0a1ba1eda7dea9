/**
 * A passport chip in software, reached only through APDUs. It shares no protocol code with the reader that checks it.
 */
@NullMarked
package org.chancery.agent.virtual;

import org.jspecify.annotations.NullMarked;
