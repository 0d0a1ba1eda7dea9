package org.chancery.service.console.publishing;

import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.console.Tone;
import org.chancery.service.pkd.ListRotation;
import org.chancery.service.pkd.ListSigner;

/** The signers of the state's lists, newest first, and the rotations that make them. */
public record ListSignerList(Page<ListSigner> signers, List<ListRotation> rotations, Set<UUID> revoked)
        implements Screen {
    /** Where a signer stands, in words and colour. */
    public record State(String words, Tone tone) {}

    public State state(ListSigner signer, Instant now) {
        if (revoked.contains(signer.id())) {
            return new State("revoked", Tone.BAD);
        }
        if (!signer.key().live()
                || signer.usage().filter(usage -> now.isAfter(usage.notAfter())).isPresent()) {
            return new State("retired", Tone.NEUTRAL);
        }
        if (signer.certificate() == null) {
            return new State("awaits its certificate", Tone.WARNING);
        }
        return signer.maySign(now) ? new State("may sign", Tone.GOOD) : new State("in stock", Tone.INFO);
    }
}
