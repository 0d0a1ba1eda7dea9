/** The PostgreSQL server that Chancery runs for itself when no database is configured. */
@NullMarked
package org.chancery.service.postgres;

import org.jspecify.annotations.NullMarked;
