/** The routes for the stop after a restore. */
@NullMarked
package org.chancery.service.restoration.web;

import org.jspecify.annotations.NullMarked;
