/** Publication to LDAP directories: a durable queue for each, which is filled from the store and emptied in order. */
@NullMarked
package org.chancery.service.pkd.ldap;

import org.jspecify.annotations.NullMarked;
