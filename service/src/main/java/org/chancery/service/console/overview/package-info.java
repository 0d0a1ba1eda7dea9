/** What needs a person, most urgent first. */
@NullMarked
package org.chancery.service.console.overview;

import org.jspecify.annotations.NullMarked;
