/** The CSCA's routes. */
@NullMarked
package org.chancery.service.csca.web;

import org.jspecify.annotations.NullMarked;
