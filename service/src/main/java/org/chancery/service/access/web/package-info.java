/** The routes for signing in, and for keeping people, facilities and tokens. */
@NullMarked
package org.chancery.service.access.web;

import org.jspecify.annotations.NullMarked;
