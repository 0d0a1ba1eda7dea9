/** What every route shares: who may call it, problems, paging and the JSON dialect. */
@NullMarked
package org.chancery.service.api;

import org.jspecify.annotations.NullMarked;
