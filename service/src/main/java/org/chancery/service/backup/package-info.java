/** The embedded set-up as one encrypted file, and back. It works on folders, and needs no running service. */
@NullMarked
package org.chancery.service.backup;

import org.jspecify.annotations.NullMarked;
