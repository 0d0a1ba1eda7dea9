package org.chancery.service;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.chancery.client.Pkd;
import org.chancery.client.Pkd.Edition;
import org.chancery.client.Pkd.ListKind;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.ldif.LdifEntry;
import org.chancery.icao.ldif.LdifReader;
import org.chancery.keys.Digest;
import org.chancery.testkit.Slapd;

/** A PKD with both lines and all four list signers, for the tests that publish. */
final class Bureau implements AutoCloseable {
    private static Bureau shared;

    final Office office = Office.utopia();
    final Pkd pkd = office.requester.pkd();

    Bureau() {
        office.approve(
                office.requester.csca().requestKey(Office.key("ML-DSA-65").activeAtOnce()));
        for (ListKind kind : ListKind.values()) {
            for (String algorithm : List.of("ECDSA-P256", "ML-DSA-44")) {
                office.certify(pkd.createListSigner(kind, algorithm, Office.vaultFor(algorithm), null)
                        .id());
            }
        }
        List.of("classical", "post-quantum").forEach(office.requester.csca()::issueCrl);
    }

    /** Tests that share it import nothing. */
    static synchronized Bureau shared() {
        if (shared == null) {
            shared = new Bureau();
        }
        return shared;
    }

    byte[] published(String path) {
        Http.Answer answer = office.http(null).get("/published/" + path);
        assertThat(answer.status()).as(path).isEqualTo(200);
        return answer.body();
    }

    MasterList sign(Pkd.NewMasterList list) {
        office.approve(pkd.requestMasterList(list));
        return MasterList.read(published("master-lists/" + list.edition() + ".ml"));
    }

    MasterList sign(Edition edition, String reach) {
        return sign(new Pkd.NewMasterList(edition, reach, null, null, null, null));
    }

    byte[] ldif(Edition edition, String reach) throws IOException {
        var bytes = new ByteArrayOutputStream();
        pkd.ldif(edition, reach, bytes);
        return bytes.toByteArray();
    }

    /** The certificates, CRLs and lists in an LDIF file, by their fingerprints. */
    static List<String> objects(byte[] ldif) throws IOException {
        var reader = new LdifReader(new ByteArrayInputStream(ldif));
        var fingerprints = new ArrayList<String>();
        for (Optional<LdifEntry> entry = reader.next(); entry.isPresent(); entry = reader.next()) {
            entry.get().signedObjects().forEach(object -> fingerprints.add(fingerprint(object)));
        }
        return fingerprints;
    }

    static List<String> objects(Slapd slapd) throws IOException {
        return objects(slapd.search("(objectClass=*)").getBytes(UTF_8));
    }

    static String fingerprint(byte[] object) {
        return HexFormat.of().formatHex(Digest.SHA_256.hash(object));
    }

    @Override
    public void close() {
        office.close();
    }
}
