package org.chancery.service.signserver;

import java.util.UUID;
import org.chancery.keys.Digest;
import org.jspecify.annotations.Nullable;

/**
 * What a line asks for by name or number: the settings that SignServer keeps in a worker. It has no key of its own; its
 * facility's Document Signers sign.
 *
 * @param hashesDataGroups whether the line sends whole files, as with {@code DODATAGROUPHASHING}
 * @param documentCode which decides the mode, and which signers may sign
 */
public record Worker(
        UUID id,
        String facility,
        String name,
        @Nullable Integer number,
        String digest,
        boolean hashesDataGroups,
        String ldsVersion,
        @Nullable String unicodeVersion,
        String documentCode) {

    Digest hashFunction() {
        return Digest.named(digest).orElseThrow();
    }
}
