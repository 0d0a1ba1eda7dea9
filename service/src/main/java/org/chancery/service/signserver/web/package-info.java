/** The servlet's routes, and those that keep its workers. */
@NullMarked
package org.chancery.service.signserver.web;

import org.jspecify.annotations.NullMarked;
