/** The accounts of what was issued: a batch's signed reconciliation report, and the look-up of one document. */
@NullMarked
package org.chancery.service.report;

import org.jspecify.annotations.NullMarked;
