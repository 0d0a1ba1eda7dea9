package org.chancery.service.highwater;

import java.util.List;
import java.util.UUID;

/**
 * Published in the transaction that stops signing, and again whenever another mark shows more that was lost.
 *
 * @param forgotten what the marks hold and the database does not
 */
public record Restored(List<Fact> forgotten) {
    public static final String CRL = "crl";
    public static final String TOKEN_REVOKED = "token-revoked";
    public static final String PERSON_DISABLED = "person-disabled";

    /** For the kinds whose subject is an id. */
    public List<UUID> ids(String kind) {
        return forgotten.stream()
                .filter(fact -> fact.kind().equals(kind))
                .map(fact -> UUID.fromString(fact.subject()))
                .toList();
    }
}
