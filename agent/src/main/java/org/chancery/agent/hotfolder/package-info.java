/** The folder through which an industrial machine gets its jobs and gives its results, and the form of those files. */
@NullMarked
package org.chancery.agent.hotfolder;

import org.jspecify.annotations.NullMarked;
