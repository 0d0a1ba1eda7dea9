package org.chancery.service.pkd;

import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import org.chancery.icao.x509.Interval;
import org.chancery.keys.Algorithm;
import org.chancery.keys.Algorithms;
import org.chancery.service.access.Creation;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Actor;
import org.chancery.service.audit.Audit;
import org.chancery.service.database.Ids;
import org.chancery.service.exchange.Applicants;
import org.chancery.service.exchange.Wishes;
import org.chancery.service.installation.Line;
import org.springframework.stereotype.Component;

/** Makes list signers. It needs no approval, since the key can sign nothing until it is certified. */
@Component
public final class NewListSigners {
    private final ListSigners signers;
    private final Applicants applicants;
    private final Audit audit;

    NewListSigners(ListSigners signers, Applicants applicants, Audit audit) {
        this.signers = signers;
        this.applicants = applicants;
        this.audit = audit;
    }

    public ListSigner create(Creation creation, ListSignerRequest request, Actor actor) {
        Algorithm algorithm = Problem.inField("algorithm", () -> Algorithms.named(request.algorithm()));
        ListKind kind = Objects.requireNonNullElse(request.kind(), ListKind.MASTER_LIST);
        var wishes = Wishes.of(kind.profile(), Line.of(algorithm));
        return creation.once(request, signers::find, id -> {
            var application =
                    new Applicants.Application(id, algorithm, request.vault(), request.classicalVault(), null, wishes);
            apply(application, kind, actor, () -> {});
            return signers.find(id).orElseThrow();
        });
    }

    /** Makes a rotation's next key, and runs {@code alongside} in the transaction that stores it. */
    void create(ListRotation rotation, Instant from, Instant now, Runnable alongside) {
        UUID id = Ids.next();
        ListRotation.Rule rule = rotation.rule();
        var wishes = new Wishes(
                rule.kind().profile(),
                rule.line(),
                null,
                rule.keyUsageDays(),
                null,
                rotation.id(),
                from.isAfter(now) ? from : null);
        var application = new Applicants.Application(
                id, Algorithms.named(rule.algorithm()), rule.vault(), rule.classicalVault(), null, wishes);
        apply(application, rule.kind(), Actor.SYSTEM, () -> {
            alongside.run();
            signers.plan(id, new ListSigner.Turn(rotation.id(), new Interval(from, from.plus(rule.keyUsage()))));
        });
    }

    private void apply(Applicants.Application application, ListKind kind, Actor actor, Runnable alongside) {
        Algorithm algorithm = application.algorithm();
        applicants.apply(application, actor, (key, csr) -> {
            signers.insert(application.id(), kind, Line.of(algorithm), key, csr);
            alongside.run();
            audit.record(
                    actor,
                    "list-signer.created",
                    application.id(),
                    Map.of("kind", kind, "algorithm", algorithm, "key", key));
        });
    }
}
