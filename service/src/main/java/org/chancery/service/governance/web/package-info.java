/** The routes for officers, the policy, vaults, keys and warnings. */
@NullMarked
package org.chancery.service.governance.web;

import org.jspecify.annotations.NullMarked;
