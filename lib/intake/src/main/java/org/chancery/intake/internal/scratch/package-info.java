/** Temporary files for what is too large for memory. None of them holds personal data in the clear. */
@NullMarked
package org.chancery.intake.internal.scratch;

import org.jspecify.annotations.NullMarked;
