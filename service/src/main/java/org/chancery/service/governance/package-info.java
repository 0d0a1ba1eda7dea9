/**
 * The acts that change the installation itself, each under dual control: its officers, its policy, its vaults, and the
 * end of its keys.
 */
@NullMarked
package org.chancery.service.governance;

import org.jspecify.annotations.NullMarked;
