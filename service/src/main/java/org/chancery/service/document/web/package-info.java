/** The routes for single documents. */
@NullMarked
package org.chancery.service.document.web;

import org.jspecify.annotations.NullMarked;
