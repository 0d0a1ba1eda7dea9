package org.chancery.cli.remote;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.chancery.client.Ceremonies;
import org.chancery.client.ChanceryClient;
import org.chancery.client.Signer;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** What a revocation would do, in words. */
final class ImpactText {
    private ImpactText() {}

    /** For a revocation's ceremony, whose content names the certificates that documents depend on. Empty for any other. */
    static Optional<String> of(Ceremonies.Ceremony ceremony, ChanceryClient client) {
        if (!ceremony.kind().equals("revocation")) {
            return Optional.empty();
        }
        List<String> fingerprints = JsonMapper.shared()
                .readTree(ceremony.content())
                .path("fingerprints")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
        boolean signsHere = client.installation().roles().contains("signer");
        return Optional.of(fingerprints.stream()
                .map(fingerprint -> signsHere
                        ? of(fingerprint, client.signer().impact(fingerprint))
                        : "For the documents affected, ask each signer: chancery signer impact " + fingerprint)
                .collect(Collectors.joining("\n")));
    }

    static String of(String fingerprint, Signer.Impact impact) {
        if (impact.signers().isEmpty()) {
            return "No Document Signer at this installation has the certificate " + fingerprint
                    + ", or is under it as its root.";
        }
        String head = "Documents under %s at this installation: %d, of which not expired: %d."
                .formatted(fingerprint, impact.documents(), impact.unexpired());
        return head
                + impact.batches().stream()
                        .map(share -> "\n  " + share.documents()
                                + (share.batch() == null ? " signed singly" : " in the batch " + share.batch()))
                        .collect(Collectors.joining());
    }
}
