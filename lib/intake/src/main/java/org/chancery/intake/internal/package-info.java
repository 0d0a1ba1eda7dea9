/** What this library shares with the service and the command line: a batch's errors, and its files as a ZIP. Not part of the API. */
@NullMarked
package org.chancery.intake.internal;

import org.jspecify.annotations.NullMarked;
