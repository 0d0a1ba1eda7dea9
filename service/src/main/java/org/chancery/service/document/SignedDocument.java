package org.chancery.service.document;

import java.time.Instant;
import java.util.UUID;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.signing.Mode;
import org.jspecify.annotations.Nullable;

/**
 * A document with its stored security objects, tags included.
 *
 * @param secondSigner the post-quantum signer of a hybrid
 * @param sod2 EF.SOD2, in the mode {@code hybrid-2}
 */
public record SignedDocument(
        UUID id,
        @Nullable String documentNumber,
        String documentCode,
        Mode mode,
        UUID signer,
        @Nullable UUID secondSigner,
        Instant signedAt,
        byte[] sod,
        byte @Nullable [] sod2) {
    static SignedDocument of(
            Document document, UUID signer, @Nullable UUID secondSigner, Instant signedAt, StoredForm.Whole files) {
        return new SignedDocument(
                document.id(),
                document.number(),
                document.code(),
                document.mode(),
                signer,
                secondSigner,
                signedAt,
                files.sod(),
                files.sod2());
    }

    public DocumentFiles securityObjects() {
        DocumentFiles files = DocumentFiles.empty().with(ElementaryFile.SOD, sod);
        return sod2 == null ? files : files.with(ElementaryFile.SOD2, sod2);
    }
}
