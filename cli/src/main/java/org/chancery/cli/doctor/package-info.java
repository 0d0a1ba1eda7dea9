/** The command that checks an installation or an HSM. */
@NullMarked
package org.chancery.cli.doctor;

import org.jspecify.annotations.NullMarked;
