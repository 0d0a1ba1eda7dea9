/** The probes and the metrics. */
@NullMarked
package org.chancery.service.monitoring.web;

import org.jspecify.annotations.NullMarked;
