package org.chancery.icao.trust;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.chancery.icao.cms.SignerId;
import org.chancery.icao.deviation.DeviationList;
import org.chancery.icao.internal.anchoring.AnchorId;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;

/** Holdings that were read from files. */
final class GivenHoldings implements Holdings {
    private final Map<String, List<Crl>> crls;
    private final Map<String, List<DeviationList>> deviationLists;
    private final Map<SignerId, List<Certificate>> signers = new HashMap<>();

    GivenHoldings(
            Collection<Crl> crls, Collection<Certificate> documentSigners, Collection<DeviationList> deviationLists) {
        this.crls = crls.stream().collect(groupingBy(crl -> AnchorId.countryOf(crl.issuer())));
        this.deviationLists = deviationLists.stream().collect(groupingBy(GivenHoldings::countryOf));
        for (Certificate signer : documentSigners) {
            add(new SignerId.IssuerAndSerial(signer.issuer(), signer.serial()), signer);
            add(new SignerId.SubjectKey(signer.keyIdentifier()), signer);
        }
    }

    private void add(SignerId id, Certificate signer) {
        signers.computeIfAbsent(id, _ -> new ArrayList<>()).add(signer);
    }

    private static String countryOf(DeviationList list) {
        return list.signedData()
                .signerCertificate()
                .map(Certificate::issuer)
                .map(AnchorId::countryOf)
                .orElse("");
    }

    @Override
    public List<Crl> crls(String country) {
        return crls.getOrDefault(country, List.of());
    }

    @Override
    public List<DeviationList> deviationLists(String country) {
        return deviationLists.getOrDefault(country, List.of());
    }

    @Override
    public List<Certificate> documentSigners(SignerId id) {
        return signers.getOrDefault(id, List.of());
    }
}
