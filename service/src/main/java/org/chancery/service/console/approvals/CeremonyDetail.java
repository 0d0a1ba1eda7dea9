package org.chancery.service.console.approvals;

import java.util.List;
import java.util.Optional;
import org.chancery.service.api.Json;
import org.chancery.service.approval.Ceremony;
import org.chancery.service.batch.Impacts;
import org.chancery.service.console.Screen;

/**
 * One ceremony, with all that an officer should know before deciding.
 *
 * @param barred whether it is about the person who looks at it
 * @param vaults those that its execution will use
 * @param pinsFor those among them that open with an entered PIN
 * @param impact of a revocation, where this installation knows the documents
 * @param result the page of what it made
 */
public record CeremonyDetail(
        Ceremony ceremony,
        boolean barred,
        List<String> vaults,
        List<String> pinsFor,
        Optional<Impacts.Impact> impact,
        Optional<String> result)
        implements Screen {

    /** The same JSON that was hashed, laid out for reading. */
    public String content() {
        return Json.MAPPER.readTree(ceremony.content()).toPrettyString();
    }
}
