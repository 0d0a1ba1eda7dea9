package org.chancery.service.restoration;

import java.util.List;
import org.chancery.icao.x509.Certificate;
import org.chancery.service.database.Row;
import org.chancery.service.highwater.Fact;
import org.chancery.service.installation.Line;
import org.chancery.service.installation.ServiceRole;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What the database holds across the roles: the facts for the mark, and the CSCA certificates that it goes by. */
@Component
final class Holdings implements Fact.Source {
    // One statement, so one moment. No table here grows with the documents.
    private static final String FACTS = """
            select 'crl' as kind, line::text as subject, least(max(number), 9e18)::bigint as rank,
                line || ', number ' || max(number) as detail
            from (select line, number from csca_crls union all select line, number from signer_crls
                  union all select own_line, number from store_crls where own_line is not null and number is not null) c
            group by line
            union all
            select 'revocation', line || ' ' || serial, extract(epoch from revoked_at)::bigint,
                'serial ' || serial || ' of the ' || line || ' line'
            from csca_revocations
            union all
            select 'revocation-heard', line || ' ' || serial, 0, 'serial ' || serial || ' of the ' || line || ' line'
            from (select line, serial from document_signers where revoked union
                  select s.line, c.serial from list_signers s
                  join store_certificates c on c.fingerprint = encode(sha256(s.certificate), 'hex')
                  where c.origin = 'own-revoked') r
            where not exists (select from csca_revocations own where own.line = r.line and own.serial = r.serial)
            union all
            select 'csca-generation', line, max(generation), line || ', generation ' || max(generation)
            from csca_keys where activated_at is not null group by line
            union all
            select 'certificate', key_identifier || ' ' || serial, 0, profile || ', serial ' || serial from csca_certificates
            union all
            select 'key', id::text, 0, label || ', with the id ' || handle || ' in the vault ' || vault
            from vault_keys where witness <> ''
            union all
            select 'ceremony', id::text, 0, left(split_part(summary, E'\\n', 1), 200) from ceremonies where state = 'executed'
            union all
            select 'file-made', p.fingerprint, max(f.number), p.name || ', number ' || max(f.number)
            from peers p join exchange_files f on f.peer_id = p.id group by p.id
            union all
            select 'file-taken', fingerprint, received, name || ', number ' || received from peers where received > 0
            union all
            select 'token-revoked', id::text, 0, name from api_tokens where revoked_at is not null
            union all
            select 'person-disabled', id::text, 0, name from people where disabled_at is not null
            """;

    private final JdbcClient sql;

    Holdings(JdbcClient sql) {
        this.sql = sql;
    }

    /** A CSCA key that one of the installation's roles takes for its state's. */
    record Root(ServiceRole role, Line line, Certificate certificate) {}

    @Override
    public List<Fact> facts() {
        return sql.sql(FACTS).query(Row.as(Fact::read)).list();
    }

    List<Root> roots() {
        return sql.sql("""
                select 'csca' as role, k.line, c.encoded from csca_keys k join csca_certificates c on c.id = k.root_id
                union all select 'signer', line, encoded from signer_anchors
                union all select 'pkd', own_line, encoded from store_certificates where own_line is not null and kind = 'root'
                """)
                .query(Row.as(row -> new Root(
                        row.word("role", ServiceRole.class),
                        row.word("line", Line.class),
                        Certificate.read(row.bytes("encoded")))))
                .list();
    }
}
