package org.chancery.service.monitoring.web;

import org.chancery.service.api.Open;
import org.chancery.service.api.Problem;
import org.chancery.service.monitoring.Readiness;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** Open to strangers, so they say yes or no. The reason is in the log and the metrics. */
@RestController
class ProbeRoutes {
    private static final Health UP = new Health("up");

    private final Readiness readiness;

    ProbeRoutes(Readiness readiness) {
        this.readiness = readiness;
    }

    record Health(String status) {}

    @Open
    @GetMapping("/health/live")
    Health live() {
        return UP;
    }

    @Open
    @GetMapping("/health/ready")
    Health ready() {
        if (!readiness.ready()) {
            throw new Problem(HttpStatus.SERVICE_UNAVAILABLE, "The service is not ready.");
        }
        return UP;
    }
}
