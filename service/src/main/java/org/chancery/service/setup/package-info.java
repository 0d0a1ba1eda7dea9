/** Setting a new installation up, once, with a one-time secret in place of a default password. */
@NullMarked
package org.chancery.service.setup;

import org.jspecify.annotations.NullMarked;
