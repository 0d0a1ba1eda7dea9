/** What the PKD publishes: its lists and their signers, the stable URLs, LDIF and the LDAP directories. */
@NullMarked
package org.chancery.service.console.publishing;

import org.jspecify.annotations.NullMarked;
