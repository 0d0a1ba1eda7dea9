/** Ceremonies: what will be done and who asked, approval and rejection, PINs, and the record to print. */
@NullMarked
package org.chancery.service.console.approvals;

import org.jspecify.annotations.NullMarked;
