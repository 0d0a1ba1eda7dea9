/** Takes batches in: from the sender's bytes, through every check, to stored documents or a list of errors. */
@NullMarked
package org.chancery.service.batch.intake;

import org.jspecify.annotations.NullMarked;
