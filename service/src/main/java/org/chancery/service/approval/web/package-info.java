/** The routes for reading, approving and rejecting ceremonies. Each feature has the route that requests its own. */
@NullMarked
package org.chancery.service.approval.web;

import org.jspecify.annotations.NullMarked;
