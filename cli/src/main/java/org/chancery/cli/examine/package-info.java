/** The commands that examine files with no server: what a file is, whether it conforms, and whether it verifies. */
@NullMarked
package org.chancery.cli.examine;

import org.jspecify.annotations.NullMarked;
