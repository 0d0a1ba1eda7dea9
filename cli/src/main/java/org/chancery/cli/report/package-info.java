/** The commands that account for documents: reconciliation reports, and the register. */
@NullMarked
package org.chancery.cli.report;

import org.jspecify.annotations.NullMarked;
