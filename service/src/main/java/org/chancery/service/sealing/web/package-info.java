/** The routes for sealed batches. */
@NullMarked
package org.chancery.service.sealing.web;

import org.jspecify.annotations.NullMarked;
