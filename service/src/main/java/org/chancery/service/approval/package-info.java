/**
 * Ceremonies: a stored request with its exact content, approved by other people, then executed once. The features
 * supply the kinds.
 */
@NullMarked
package org.chancery.service.approval;

import org.jspecify.annotations.NullMarked;
