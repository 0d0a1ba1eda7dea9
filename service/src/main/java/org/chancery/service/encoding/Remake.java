package org.chancery.service.encoding;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A document that is made again. Where nothing had to be signed, the replacement is the document itself.
 *
 * @param batch absent for a document that was signed on its own
 */
public record Remake(
        UUID id,
        @Nullable UUID batch,
        UUID document,
        @Nullable String documentNumber,
        UUID replacement,
        @Nullable String replacementNumber,
        @Nullable String reason,
        Instant madeAt) {}
