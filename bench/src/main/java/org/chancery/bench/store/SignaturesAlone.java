package org.chancery.bench.store;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.Signer;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.internal.anchoring.Keyring;
import org.chancery.icao.x509.Certificate;

/** The least that checking a master list takes: reading it, and one check of each signature. Each issuer is known beforehand. */
final class SignaturesAlone {
    private final byte[] list;
    private final Map<Integer, Integer> issuers = new TreeMap<>();

    SignaturesAlone(byte[] list) {
        this.list = list;
        List<Certificate> members = MasterList.read(list).certificates();
        var keyring = new Keyring();
        var places = new HashMap<AnchorId, Integer>();
        for (int place = 0; place < members.size(); place++) {
            AnchorId id = AnchorId.of(members.get(place));
            keyring.add(members.get(place), id);
            places.putIfAbsent(id, place);
        }
        for (int place = 0; place < members.size(); place++) {
            Certificate member = members.get(place);
            for (AnchorId signer : keyring.signersOf(member, AnchorId.of(member))) {
                issuers.put(place, places.get(signer));
            }
        }
    }

    void check() {
        MasterList read = MasterList.read(list);
        List<Certificate> members = read.certificates();
        boolean valid = issuers.entrySet().stream()
                .allMatch(each -> members.get(each.getKey())
                        .verify(members.get(each.getValue()).key())
                        .isValid());
        for (Signer signer : read.signedData().signers()) {
            valid &= signer.verify(signer.certificate().orElseThrow().key()).isValid();
        }
        if (!valid) {
            throw new IllegalArgumentException("The list's signature is not valid");
        }
    }
}
