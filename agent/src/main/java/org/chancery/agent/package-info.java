/**
 * The personalization agent: it takes signed documents from the service, and turns each into a checked, locked chip.
 */
@NullMarked
package org.chancery.agent;

import org.jspecify.annotations.NullMarked;
