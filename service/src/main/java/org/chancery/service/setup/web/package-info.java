/** The routes for the installation itself. */
@NullMarked
package org.chancery.service.setup.web;

import org.jspecify.annotations.NullMarked;
