/**
 * Recognizes any file of this field by its content, explains it, and reads trust files. Nothing here decides on trust.
 */
@NullMarked
package org.chancery.icao.inspect;

import org.jspecify.annotations.NullMarked;
