package org.chancery.service.store;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.inspect.Delivery;
import org.chancery.icao.internal.anchoring.Evidence;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.service.database.Row;
import org.chancery.service.database.Sql;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Takes what one file holds, in bounded memory, and counts it. It lives within the import's transaction. */
final class Arrivals implements Delivery.Receiver {
    private static final int CERTIFICATES_PER_STATEMENT = 1000;
    private static final int BYTES_PER_STATEMENT = 8 << 20;
    private static final int MOST_NOTES = 100;

    private final JdbcClient sql;
    private final Admission admission;
    private final List<Certificate> pending = new ArrayList<>();
    private final Set<String> crls = new LinkedHashSet<>();
    private final Set<String> lists = new LinkedHashSet<>();
    private final List<String> notes = new ArrayList<>();
    private int pendingBytes;
    private int furtherNotes;

    Arrivals(JdbcClient sql, Admission admission) {
        this.sql = sql;
        this.admission = admission;
        // The statistics know nothing of this transaction's rows, and a scan for each statement would take quadratic
        // time.
        sql.sql("""
                set local enable_seqscan = off;
                set local jit = off;
                create temporary table arrived (fingerprint text collate "C" not null, loose boolean not null) on commit drop
                """).update();
    }

    @Override
    public void object(ObjectKind kind, byte[] encoded) {
        switch (kind) {
            case CERTIFICATE -> {
                pending.add(Certificate.read(encoded));
                pendingBytes += encoded.length;
                if (pending.size() == CERTIFICATES_PER_STATEMENT || pendingBytes > BYTES_PER_STATEMENT) {
                    flush();
                }
            }
            case CRL -> crls.add(admission.crl(Crl.read(encoded)));
            default -> list(Admission.SignedList.read(kind, encoded));
        }
    }

    @Override
    public void note(String words) {
        if (notes.size() < MOST_NOTES) {
            notes.add(Columns.text(words));
        } else {
            furtherNotes++;
        }
    }

    private void list(Admission.SignedList list) {
        Admission.Listed listed = admission.list(list);
        lists.add(listed.fingerprint());
        arrived(listed.members(), false);
        list.damaged()
                .forEach(damage ->
                        note("the list " + listed.fingerprint() + " is kept whole, but unread is its " + damage));
    }

    private void flush() {
        arrived(admission.certificates(pending, Evidence.Origin.LOOSE), true);
        pending.clear();
        pendingBytes = 0;
    }

    private void arrived(List<String> fingerprints, boolean loose) {
        if (!fingerprints.isEmpty()) {
            sql.sql("insert into arrived select unnest(?::text[]), ?")
                    .params(Sql.words(fingerprints), loose)
                    .update();
        }
    }

    /** Stores the rest. The counts are taken only now, since an issuer may come after what it signed. */
    ImportReport.Counts finish(UUID importId) {
        flush();
        sql.sql("""
                insert into store_sightings (fingerprint, import_id)
                select distinct fingerprint, ?::uuid from arrived join store_certificates using (fingerprint)
                where loose and kind <> 'document-signer' and anchor is not null
                """).param(importId).update();
        return sql.sql("""
                select count(*) as certificates, count(distinct fingerprint) as different,
                    count(distinct nullif(country, '')) as countries,
                    count(*) filter (where anchor = any (signed_by)) as self_signed,
                    count(*) filter (where signed_by <> '{}' and anchor <> all (signed_by)) as links,
                    count(*) filter (where signed_by <> '{}' and anchor is null) as signers,
                    count(*) filter (where signed_by = '{}') as without_issuer,
                    count(*) filter (where findings <> '{}') as flagged
                from arrived join store_certificates using (fingerprint)
                """)
                .query(Row.as(row -> new ImportReport.Counts(
                        row.integer("certificates"),
                        row.integer("different"),
                        row.integer("countries"),
                        row.integer("self_signed"),
                        row.integer("links"),
                        row.integer("signers"),
                        row.integer("without_issuer"),
                        row.integer("flagged"))))
                .single();
    }

    List<String> crls() {
        return List.copyOf(crls);
    }

    List<String> lists() {
        return List.copyOf(lists);
    }

    List<String> notes() {
        return furtherNotes == 0
                ? List.copyOf(notes)
                : Stream.concat(notes.stream(), Stream.of("and " + furtherNotes + " more notes"))
                        .toList();
    }
}
