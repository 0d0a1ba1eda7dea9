/** The admin console's frame: how a request is guarded, a form read and a screen drawn. Each subpackage is a page. */
@NullMarked
package org.chancery.service.console;

import org.jspecify.annotations.NullMarked;
