package org.chancery.service.access;

import jakarta.servlet.http.HttpServletRequest;
import org.springframework.web.method.HandlerMethod;

/** A way in for routes that take no bearer token, such as the console's. Declaring it as a bean opens it. */
public interface Door {
    /** Its routes can be reached in no other way, and it leads to no others. */
    boolean leadsTo(HandlerMethod route);

    /** Throws a {@link Problem} if nobody is known to be behind the request. */
    Caller identify(HttpServletRequest request);
}
