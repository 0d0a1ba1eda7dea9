/**
 * Doc 9303's profiles as small named rules, each with its citation and severity. The same rules run on a draft before
 * it is signed and on other states' files.
 */
@NullMarked
package org.chancery.icao.lint;

import org.jspecify.annotations.NullMarked;
