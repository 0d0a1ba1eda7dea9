/** What the kinds of vault share. Not part of the API. */
@NullMarked
package org.chancery.keys.internal;

import org.jspecify.annotations.NullMarked;
