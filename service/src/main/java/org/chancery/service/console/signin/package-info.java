/** Signing in and out, and a person's own account. */
@NullMarked
package org.chancery.service.console.signin;

import org.jspecify.annotations.NullMarked;
