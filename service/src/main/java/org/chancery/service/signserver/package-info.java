/** A drop-in for the SOD servlet of SignServer, so that an existing line moves by changing its URL and credentials. */
@NullMarked
package org.chancery.service.signserver;

import org.jspecify.annotations.NullMarked;
