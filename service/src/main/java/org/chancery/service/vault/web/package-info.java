/** The routes that list algorithms and vaults. */
@NullMarked
package org.chancery.service.vault.web;

import org.jspecify.annotations.NullMarked;
