/** The Country Signing CA: its two lines of keys, the certificates that they issue, and their CRLs. */
@NullMarked
package org.chancery.service.csca;

import org.jspecify.annotations.NullMarked;
