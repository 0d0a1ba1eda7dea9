/** Passive authentication of one document, step by step. */
@NullMarked
package org.chancery.service.console.verify;

import org.jspecify.annotations.NullMarked;
