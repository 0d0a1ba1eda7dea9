/** The routes for checkpoints, and for checking the chain. */
@NullMarked
package org.chancery.service.checkpoint.web;

import org.jspecify.annotations.NullMarked;
