/** The CSCA's generations and certificates, Document Signers, CRLs, vaults, and the files for offline installations. */
@NullMarked
package org.chancery.service.console.keys;

import org.jspecify.annotations.NullMarked;
