/** What an agent keeps on disk: who it is, and the outcomes that the service does not have yet. Never personal data. */
@NullMarked
package org.chancery.agent.journal;

import org.jspecify.annotations.NullMarked;
