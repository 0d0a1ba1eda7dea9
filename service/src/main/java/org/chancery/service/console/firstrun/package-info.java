/** From the bootstrap secret to the first officers, tested vaults and a CSCA, one step at a time. */
@NullMarked
package org.chancery.service.console.firstrun;

import org.jspecify.annotations.NullMarked;
