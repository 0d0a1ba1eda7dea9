/** What a machine is told of the service's state: readiness and metrics. */
@NullMarked
package org.chancery.service.monitoring;

import org.jspecify.annotations.NullMarked;
