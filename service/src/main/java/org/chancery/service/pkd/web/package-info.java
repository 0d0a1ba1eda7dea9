/** The PKD's routes, and the files that it publishes. */
@NullMarked
package org.chancery.service.pkd.web;

import org.jspecify.annotations.NullMarked;
