package org.chancery.service.document;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A document with its stored EF.SOD, tag included. */
public record SignedDocument(
        UUID id, @Nullable String documentNumber, String documentCode, UUID signer, Instant signedAt, byte[] sod) {}
