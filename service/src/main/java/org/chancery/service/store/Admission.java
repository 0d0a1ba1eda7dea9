package org.chancery.service.store;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Supplier;
import org.chancery.icao.asn1.ObjectKind;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.SignedData;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.internal.anchoring.Evidence;
import org.chancery.icao.internal.anchoring.Keyring;
import org.chancery.icao.internal.anchoring.ListSignature;
import org.chancery.icao.lint.Finding;
import org.chancery.icao.lint.Lint;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.CertificateKind;
import org.chancery.icao.x509.Crl;
import org.chancery.icao.x509.Name;
import org.chancery.service.database.Sql;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Puts certificates, CRLs and lists into the store, within one change. It checks signatures, and trusts nothing. */
final class Admission {
    private final JdbcClient sql;
    private final Keyring keyring;
    private final @Nullable UUID importId;
    private final CertificateAdmission certificates;
    private final Snapshot before;
    private final Set<String> added = new HashSet<>();

    /** The installation's own objects come by no import. */
    Admission(JdbcClient sql, Snapshot before, @Nullable UUID importId) {
        this.sql = sql;
        this.before = before;
        this.importId = importId;
        keyring = before.keyring();
        certificates = new CertificateAdmission(sql, keyring, importId);
    }

    /** A list of either kind, as far as the store cares. */
    record SignedList(
            ObjectKind kind,
            SignedData data,
            List<Certificate> members,
            List<String> damaged,
            Supplier<List<Finding>> lint) {
        static SignedList read(ObjectKind kind, byte[] encoded) {
            if (kind == ObjectKind.MASTER_LIST) {
                MasterList list = MasterList.read(encoded);
                return new SignedList(
                        kind, list.signedData(), list.certificates(), list.damaged(), () -> Lint.masterList(list));
            }
            DeviationList list = DeviationList.read(encoded);
            return new SignedList(kind, list.signedData(), List.of(), List.of(), () -> Lint.deviationList(list));
        }

        CertificateKind signerKind() {
            return kind == ObjectKind.MASTER_LIST
                    ? CertificateKind.MASTER_LIST_SIGNER
                    : CertificateKind.DEVIATION_LIST_SIGNER;
        }
    }

    /** How many objects were new. */
    int added() {
        return certificates.added() + added.size();
    }

    Map<String, Certificate> parsed() {
        return certificates.cscas();
    }

    /** Returns their fingerprints, in the same order. */
    List<String> certificates(List<Certificate> given, Evidence.Origin origin) {
        var byFingerprint = new LinkedHashMap<String, Certificate>();
        var fingerprints = new ArrayList<String>();
        for (Certificate certificate : given) {
            fingerprints.add(certificate.fingerprint());
            byFingerprint.putIfAbsent(fingerprints.getLast(), certificate);
        }
        if (!given.isEmpty()) {
            certificates.admit(byFingerprint, origin);
        }
        return fingerprints;
    }

    /** Returns its fingerprint. */
    String crl(Crl crl) {
        String fingerprint = Fingerprints.of(crl.encoded());
        if (before.crl(fingerprint).isPresent() || !added.add(fingerprint)) {
            return fingerprint;
        }
        sql.sql("""
                insert into store_crls (fingerprint, country, issuer, issuer_hint, authority_hint, number, this_update,
                    next_update, serials, signed_by, findings, encoded, import_id)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                """)
                .params(fingerprint, AnchorId.countryOf(crl.issuer()), Columns.text(crl.issuer()))
                .params(Columns.hint(crl.issuer()), Columns.hint(crl.authorityKeyIdentifier()))
                .param(crl.number().map(BigDecimal::new).orElse(null))
                .param(Sql.time(crl.thisUpdate()))
                .param(crl.nextUpdate().map(Sql::time).orElse(null))
                .param(Sql.words(crl.entries().stream()
                        .map(entry -> Columns.serial(entry.serial()))
                        .toList()))
                .param(Sql.words(keyring.signersOf(Keyring.Claim.of(crl), Set.of())))
                .params(Sql.words(Columns.rules(Lint.crl(crl))), crl.encoded())
                .param(importId)
                .update();
        return fingerprint;
    }

    /** The fingerprints of a list, and of its members in their order. */
    record Listed(String fingerprint, List<String> members) {}

    Listed list(SignedList list) {
        List<String> members = certificates(list.members(), Evidence.Origin.LIST);
        byte[] encoded = list.data().encoded();
        String fingerprint = Fingerprints.of(encoded);
        if (before.list(fingerprint).isEmpty() && added.add(fingerprint)) {
            // No signature covers those that travel with the list, so they are kept, and are no members.
            certificates(list.data().certificates(), Evidence.Origin.LIST);
            insert(fingerprint, list, members, encoded);
        }
        return new Listed(fingerprint, members);
    }

    private void insert(String fingerprint, SignedList list, List<String> members, byte[] encoded) {
        ListSignature signature = ListSignature.of(list.data(), list.signerKind());
        Optional<Name> issuer = signature.signer().map(Certificate::issuer);
        long countries = list.members().stream()
                .flatMap(member -> member.subject().country().stream())
                .distinct()
                .count();
        sql.sql("""
                insert into store_lists (fingerprint, kind, country, issuer, signer, signed_at, fault, warnings,
                    certificates, countries, members, findings, encoded, import_id)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
                """)
                .params(fingerprint, list.kind().toString())
                .params(
                        issuer.map(AnchorId::countryOf).orElse(""),
                        issuer.map(Columns::text).orElse(""))
                .param(signature.signer().map(Certificate::fingerprint).orElse(null))
                .param(signature.signedAt().map(Sql::time).orElse(null))
                .param(signature.fault().map(Columns::text).orElse(null))
                .params(Sql.words(signature.warnings()), members.size(), countries, Sql.words(new TreeSet<>(members)))
                .params(Sql.words(Columns.rules(list.lint().get())), encoded)
                .param(importId)
                .update();
    }
}
