package org.chancery.service.pkd.ldap;

import org.jspecify.annotations.Nullable;

/**
 * One step of a directory's queue.
 *
 * @param ldif the entry to add or replace; null to delete it
 */
record Change(long position, String dn, @Nullable String ldif) {}
