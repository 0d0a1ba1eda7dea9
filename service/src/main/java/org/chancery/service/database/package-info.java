/** The connection to PostgreSQL, transactions, row reading and the cluster's scheduler. */
@NullMarked
package org.chancery.service.database;

import org.jspecify.annotations.NullMarked;
