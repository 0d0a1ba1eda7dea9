/** The routes of the store, of trust and of passive authentication. */
@NullMarked
package org.chancery.service.store.web;

import org.jspecify.annotations.NullMarked;
