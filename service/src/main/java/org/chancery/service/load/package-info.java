/** What a replica takes on: bounded bodies, slow clients, and a fair share of each lane for every caller. */
@NullMarked
package org.chancery.service.load;

import org.jspecify.annotations.NullMarked;
