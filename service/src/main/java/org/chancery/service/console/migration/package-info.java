/** The roads to post-quantum signatures: what each costs, how far they have led, and the choice of one. */
@NullMarked
package org.chancery.service.console.migration;

import org.jspecify.annotations.NullMarked;
