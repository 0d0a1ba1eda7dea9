/** The national PKD: it publishes the state's own certificates and CRLs, and signs its master lists. */
@NullMarked
package org.chancery.service.pkd;

import org.jspecify.annotations.NullMarked;
