/**
 * The logical data structure (Doc 9303 Part 10): a chip's files, how they are made, and the folder that holds them.
 */
@NullMarked
package org.chancery.icao.lds;

import org.jspecify.annotations.NullMarked;
