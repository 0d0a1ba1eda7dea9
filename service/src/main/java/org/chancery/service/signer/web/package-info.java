/** The signer's routes. */
@NullMarked
package org.chancery.service.signer.web;

import org.jspecify.annotations.NullMarked;
