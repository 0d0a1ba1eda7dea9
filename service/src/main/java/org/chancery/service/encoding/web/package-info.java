/** The routes for agents, and for those who account for chips. */
@NullMarked
package org.chancery.service.encoding.web;

import org.jspecify.annotations.NullMarked;
