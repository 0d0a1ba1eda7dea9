/** The audit trail's routes. */
@NullMarked
package org.chancery.service.audit.web;

import org.jspecify.annotations.NullMarked;
