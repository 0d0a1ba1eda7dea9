/** What this installation was set up as: its state, its purpose and the roles that it plays. */
@NullMarked
package org.chancery.service.installation;

import org.jspecify.annotations.NullMarked;
