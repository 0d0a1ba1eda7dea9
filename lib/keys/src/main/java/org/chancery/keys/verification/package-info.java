/** Checks signatures outside any vault, ours and other states' alike. No JCA provider is registered. */
@NullMarked
package org.chancery.keys.verification;

import org.jspecify.annotations.NullMarked;
