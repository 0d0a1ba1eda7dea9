/** The routes for batches. */
@NullMarked
package org.chancery.service.batch.web;

import org.jspecify.annotations.NullMarked;
