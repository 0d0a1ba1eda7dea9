/** The installation's vaults, and the register of the keys in them. The database holds only references. */
@NullMarked
package org.chancery.service.vault;

import org.jspecify.annotations.NullMarked;
