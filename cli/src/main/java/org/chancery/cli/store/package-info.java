/** The commands of the PKD desk: importing, comparing, deciding on trust, and fetching foreign CRLs. */
@NullMarked
package org.chancery.cli.store;

import org.jspecify.annotations.NullMarked;
