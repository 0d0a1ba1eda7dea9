/** The routes for reports and the register. */
@NullMarked
package org.chancery.service.report.web;

import org.jspecify.annotations.NullMarked;
