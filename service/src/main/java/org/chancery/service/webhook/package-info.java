/** Signed calls that announce a batch's end to the targets that an administrator has set, repeated until they arrive. */
@NullMarked
package org.chancery.service.webhook;

import org.jspecify.annotations.NullMarked;
