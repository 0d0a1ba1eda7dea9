/**
 * Batch files, as people save them, to checked documents. What is ambiguous is refused, never guessed, and no message
 * repeats a holder's data.
 */
@NullMarked
package org.chancery.intake;

import org.jspecify.annotations.NullMarked;
