/** Signing in to the console through an OpenID Connect provider, which can confer any role but an officer's. */
@NullMarked
package org.chancery.service.oidc;

import org.jspecify.annotations.NullMarked;
