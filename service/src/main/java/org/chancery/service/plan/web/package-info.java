/** The rehearsal's route. */
@NullMarked
package org.chancery.service.plan.web;

import org.jspecify.annotations.NullMarked;
