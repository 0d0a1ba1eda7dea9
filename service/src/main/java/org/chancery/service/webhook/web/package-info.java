/** The routes for webhooks. */
@NullMarked
package org.chancery.service.webhook.web;

import org.jspecify.annotations.NullMarked;
