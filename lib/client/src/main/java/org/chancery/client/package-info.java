/**
 * The REST client, for the agent, the command line and integrators. Its records mirror {@code openapi.yaml}, and ignore
 * fields that a later service adds.
 */
@NullMarked
package org.chancery.client;

import org.jspecify.annotations.NullMarked;
