/** How connections reach the service: by its own TLS, through a proxy that ends TLS, or on loopback. */
@NullMarked
package org.chancery.service.transport;

import org.jspecify.annotations.NullMarked;
