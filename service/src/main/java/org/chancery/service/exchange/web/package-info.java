/** The routes for pairing installations, and for the files between them. */
@NullMarked
package org.chancery.service.exchange.web;

import org.jspecify.annotations.NullMarked;
