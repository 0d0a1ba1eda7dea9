/** The checks of an installation from outside, whether it runs or not. Nothing here is a bean. */
@NullMarked
package org.chancery.service.doctor;

import org.jspecify.annotations.NullMarked;
