/** Vault files, secrets and private files on disk. Not part of the API. */
@NullMarked
package org.chancery.keys.internal.files;

import org.jspecify.annotations.NullMarked;
