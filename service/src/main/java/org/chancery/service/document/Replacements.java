package org.chancery.service.document;

import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.UUID;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Row;
import org.chancery.service.database.Transactions;
import org.chancery.service.signer.Signing;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Signs and registers a document that takes another's place. One that keeps the number or the data groups is the next
 * edition, which only this class makes: whatever else is sent meets the first edition in the register, and is refused.
 */
@Component
public final class Replacements {
    private final JdbcClient sql;
    private final Documents documents;
    private final SecurityObjects securityObjects;
    private final Signing signing;
    private final Audit audit;

    Replacements(JdbcClient sql, Documents documents, SecurityObjects securityObjects, Signing signing, Audit audit) {
        this.sql = sql;
        this.documents = documents;
        this.securityObjects = securityObjects;
        this.signing = signing;
        this.audit = audit;
    }

    /** A replacement that is signed and not yet stored, so nothing of it may be released. */
    public static final class Signed {
        private final Document old;

        private final Signing.Signature<Document> signature;

        private Signed(Document old, Signing.Signature<Document> signature) {
            this.old = old;
            this.signature = signature;
        }

        public UUID id() {
            return signature.document().id();
        }
    }

    public Document get(UUID id) {
        return sql.sql("select * from documents where id = ?")
                .param(id)
                .query(Row.as(Document::read))
                .single();
    }

    /** In the old document's mode. Asks the vault, and counts against a signer's limit. */
    public Signed sign(Facility facility, Document old, @Nullable String number, SortedMap<Integer, byte[]> hashes) {
        var document = new Document(
                Ids.next(),
                number,
                old.code(),
                old.expiry(),
                new Hashes(old.hashes().digest(), hashes),
                old.lds(),
                old.mode());
        if (!isNextEdition(old, document) && documents.knows(document)) {
            throw issuedBefore(document);
        }
        Signing.Signature<Document> signature = signing.sign(signing.shift(facility), document);
        securityObjects.commitFrame(signature);
        return new Signed(old, signature);
    }

    public void store(Signed signed, Actor actor) {
        Transactions.requireOne();
        Document document = signed.signature.document();
        int stored = sql.sql("""
                insert into documents (id, number, hashes, identity, edition, replaces, facility_id, code, expiry, digest,
                    lds_version, unicode_version, mode)
                select ?, ?, ?, ?, case when ? then edition + 1 else 1 end, id, facility_id, code, expiry, digest,
                    lds_version, unicode_version, mode
                from documents where id = ? on conflict do nothing
                """)
                .param(document.id())
                .param(document.number())
                .params(document.hashes().packed(), document.hashes().identity())
                .params(isNextEdition(signed.old, document), signed.old.id())
                .update();
        if (stored == 0) {
            throw issuedBefore(document);
        }
        if (securityObjects.insertNew(List.of(signed.signature)).isEmpty()) {
            throw SecurityObjects.signerStopped();
        }
        audit.recordEach(List.of(SecurityObjects.signedAlone(actor, signed.signature)));
    }

    private static boolean isNextEdition(Document old, Document document) {
        return document.number() == null
                ? Arrays.equals(old.hashes().identity(), document.hashes().identity())
                : document.number().equals(old.number());
    }

    private static Problem issuedBefore(Document document) {
        return Problem.conflict(
                document.number() == null
                        ? "A document with these data groups was issued before."
                        : "The number %s, or a document with these data groups, was issued before."
                                .formatted(document.number()));
    }
}
