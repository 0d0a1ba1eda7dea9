/** People and their roles, API tokens, facilities, agents and the policy. */
@NullMarked
package org.chancery.service.console.access;

import org.jspecify.annotations.NullMarked;
