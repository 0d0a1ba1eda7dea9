/** Batches and results that travel as OpenPGP: the facilities' keys, their senders, and the messages. */
@NullMarked
package org.chancery.service.sealing;

import org.jspecify.annotations.NullMarked;
