/** OpenPGP keys in files, for those who send sealed batches. */
@NullMarked
package org.chancery.cli.seal;

import org.jspecify.annotations.NullMarked;
