/** The PKD's store: imports, countries and their keys, trust, foreign CRLs and the analysis. */
@NullMarked
package org.chancery.service.console.pkd;

import org.jspecify.annotations.NullMarked;
