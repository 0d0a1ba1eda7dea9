package org.chancery.service.sealing;

import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.chancery.seal.Seal;
import org.chancery.seal.SealException;
import org.chancery.seal.SealKey;
import org.chancery.seal.SpoolException;
import org.chancery.seal.Unsealer;
import org.chancery.service.access.Caller;
import org.chancery.service.access.Creation;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.chancery.service.api.Words;
import org.chancery.service.audit.Audit;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.Batches;
import org.chancery.service.batch.intake.Format;
import org.chancery.service.batch.intake.Intake;
import org.chancery.service.batch.intake.IntakeOptions;
import org.chancery.service.batch.intake.Submission;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.dao.DuplicateKeyException;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/**
 * Takes a sealed batch in, once its signature has been checked. How the content is to be read stands under that signature
 * too, since an option such as the order of dates changes what is printed.
 */
@Component
public final class SealedIntake {
    private static final Logger LOG = LoggerFactory.getLogger(SealedIntake.class);

    // A message that was refused leaves no trace, so only its age keeps it from being tried again years later.
    private static final Duration OLDEST = Duration.ofDays(30);
    private static final long MOST_DISCARDED_BYTES = 1L << 30;

    private final FacilityKeys keys;
    private final Senders senders;
    private final SealedBatches sealed;
    private final Intake intake;
    private final Batches batches;
    private final Audit audit;
    private final Clock clock;

    SealedIntake(
            FacilityKeys keys,
            Senders senders,
            SealedBatches sealed,
            Intake intake,
            Batches batches,
            Audit audit,
            Clock clock) {
        this.keys = keys;
        this.senders = senders;
        this.sealed = sealed;
        this.intake = intake;
        this.batches = batches;
        this.audit = audit;
        this.clock = clock;
    }

    /** A message that was taken before, or one with the same content, gets the first batch. */
    public Batch submit(Caller.Machine courier, Creation creation, InputStream message) throws IOException {
        try (Unsealer.Opened opened = unsealer(courier.facility()).open(message)) {
            Seal seal = opened.seal();
            Senders.Sender sender = senders.withKey(
                            courier.facility(), seal.sender().fingerprint())
                    .orElseThrow();
            Senders.requireStanding(sender);
            Optional<Batch> earlier = earlier(sender, seal);
            if (earlier.isPresent()) {
                return earlier.get();
            }
            try {
                return receive(courier, creation, sender, opened);
            } catch (Problem | DuplicateKeyException refusal) {
                // A copy that came at the same time may have got there first.
                return earlier(sender, seal).orElseThrow(() -> refusal);
            }
        } catch (SealException e) {
            discard(message);
            throw new Problem(HttpStatus.UNPROCESSABLE_CONTENT, e.getMessage() + " Nothing of it was stored.");
        } catch (SpoolException e) {
            LOG.error("A sealed batch could not be taken in: {}", e.getMessage());
            throw new Problem(
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "The service has no room for the batch in its folder for temporary files. Nothing was stored.");
        }
    }

    private Unsealer unsealer(Facility facility) {
        List<SealKey> own = keys.unlocked(facility);
        if (own.isEmpty()) {
            throw Problem.conflict("The facility " + facility.name()
                    + " has no key for sealed batches. An administrator makes one: chancery seal key create");
        }
        return new Unsealer(
                own, senders.of(facility).stream().map(Senders.Sender::key).toList(), clock.instant());
    }

    private Optional<Batch> earlier(Senders.Sender sender, Seal seal) {
        return sealed.earlier(sender.id(), seal).flatMap(batches::find);
    }

    private Batch receive(Caller.Machine courier, Creation creation, Senders.Sender sender, Unsealer.Opened opened)
            throws IOException {
        Seal seal = opened.seal();
        if (seal.signedAt().plus(OLDEST).isBefore(clock.instant())) {
            throw new Problem(
                    HttpStatus.UNPROCESSABLE_CONTENT,
                    "The batch was sealed at %s, more than %d days ago. Its sender must seal it anew."
                            .formatted(seal.signedAt(), OLDEST.toDays()));
        }
        var options = new TreeMap<>(seal.labels());
        Format format = format(options.remove("format"));
        var submission = new Submission(courier.facility(), courier.actor(), format, IntakeOptions.parse(options));
        return intake.submit(submission, creation, opened.content(), batch -> {
            senders.hold(sender.id());
            sealed.insert(batch, sender.id(), seal);
            audit.record(
                    courier.actor(),
                    "batch.unsealed",
                    batch,
                    Map.of(
                            "sender", sender.name(),
                            "fingerprint", sender.fingerprint(),
                            "signedAt", seal.signedAt(),
                            "sha256", seal.sha256()));
        });
    }

    private static Format format(@Nullable String label) {
        return label == null
                ? Format.ZIP
                : Words.parse(Format.class, label)
                        .orElseThrow(
                                () -> Problem.invalid("format", "must be one of " + Arrays.toString(Format.values())));
    }

    /** Most clients read no answer until they have sent everything, and would report only a broken connection. */
    private static void discard(InputStream rest) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long left = MOST_DISCARDED_BYTES;
        for (int count = 0; count >= 0 && left > 0; count = rest.read(buffer)) {
            left -= count;
        }
    }
}
