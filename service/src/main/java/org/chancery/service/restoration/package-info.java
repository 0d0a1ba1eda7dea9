/** What officers do after the database was put back, so that signing can go on: across all the roles, in one ceremony. */
@NullMarked
package org.chancery.service.restoration;

import org.jspecify.annotations.NullMarked;
