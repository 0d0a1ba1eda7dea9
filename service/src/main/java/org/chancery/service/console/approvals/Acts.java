package org.chancery.service.console.approvals;

import java.util.Map;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.console.Addresses;
import org.chancery.service.console.Text;
import org.chancery.service.console.Tone;

/** How ceremonies are named and coloured on a page. */
public final class Acts {
    private static final Map<String, String> TITLES = Map.ofEntries(
            Map.entry("activation", "Activate a CSCA key"),
            Map.entry("bootstrap", "Set up the installation"),
            Map.entry("csca-adoption", "Adopt a CSCA"),
            Map.entry("csca-key", "Make a CSCA key"),
            Map.entry("destruction", "Destroy retired keys"),
            Map.entry("deviation-list", "Sign a deviation list"),
            Map.entry("distrust", "Withdraw trust"),
            Map.entry("issuance", "Sign certificates or CRLs"),
            Map.entry("list-rotation", "Start a rotation of list signers"),
            Map.entry("master-list", "Sign a master list"),
            Map.entry("mode", "Change the signing mode"),
            Map.entry("new-mark", "Start a new high-water mark"),
            Map.entry("officer", "Change an officer"),
            Map.entry("pairing", "Pair with an installation"),
            Map.entry("policy", "Change the policy"),
            Map.entry("post-quantum-requirement", "Require post-quantum signatures"),
            Map.entry("rebind", "Move keys to another vault"),
            Map.entry("restoration", "Go on after a restore"),
            Map.entry("resumption", "Resume a Document Signer"),
            Map.entry("revocation", "Revoke a certificate"),
            Map.entry("rotation", "Start a rotation of Document Signers"),
            Map.entry("signer-import", "Import a Document Signer's certificate"),
            Map.entry("standing-approval", "Give a standing approval"),
            Map.entry("trust", "Trust CSCA certificates"),
            Map.entry("trust-list", "Trust a master list"),
            Map.entry("vault", "Add a vault"));

    private Acts() {}

    public static String title(Ceremony ceremony) {
        return TITLES.getOrDefault(ceremony.kind(), Text.label(ceremony.kind().replace('-', ' ')));
    }

    public static String path(Ceremony ceremony) {
        return Addresses.APPROVALS + "/" + ceremony.id();
    }

    public static String state(Ceremony ceremony) {
        return switch (ceremony.state()) {
            case PENDING -> "Awaits approval";
            case APPROVED -> "Approved, not yet done";
            case EXECUTED -> "Done";
            case REJECTED -> "Rejected";
            case EXPIRED -> "Expired";
        };
    }

    public static Tone tone(Ceremony ceremony) {
        return switch (ceremony.state()) {
            case PENDING, APPROVED -> Tone.WARNING;
            case EXECUTED -> Tone.GOOD;
            case REJECTED -> Tone.BAD;
            case EXPIRED -> Tone.NEUTRAL;
        };
    }
}
