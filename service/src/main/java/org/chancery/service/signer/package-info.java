/** The facilities' Document Signers: their keys, their limits, and the one place where an EF.SOD is signed. */
@NullMarked
package org.chancery.service.signer;

import org.jspecify.annotations.NullMarked;
