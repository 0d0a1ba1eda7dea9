/** People, who sign in and approve; machines, which hold tokens; and the facilities that machines belong to. */
@NullMarked
package org.chancery.service.access;

import org.jspecify.annotations.NullMarked;
