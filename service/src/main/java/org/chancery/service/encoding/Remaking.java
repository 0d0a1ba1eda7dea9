package org.chancery.service.encoding;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.service.access.Caller;
import org.chancery.service.api.Problem;
import org.chancery.service.audit.Audit;
import org.chancery.service.batch.Batch;
import org.chancery.service.batch.Batches;
import org.chancery.service.batch.DocumentsReady;
import org.chancery.service.batch.PersonalData;
import org.chancery.service.database.Ids;
import org.chancery.service.database.Transactions;
import org.chancery.service.document.Document;
import org.chancery.service.document.Replacements;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Makes a document again once no chip holds it. Under a new number, or after its signer's revocation, the replacement
 * is a new document with a signature of its own, and the old one is void.
 */
@Component
public final class Remaking {
    private static final int SIGNED_AGAIN_AT_ONCE = 100;
    private static final Set<Fate> WITHOUT_A_CHIP = Set.of(Fate.WAITING, Fate.HALTED, Fate.DESTROYED);

    private final Remakes remakes;
    private final Fates fates;
    private final Encodings encodings;
    private final Replacements replacements;
    private final Batches batches;
    private final PersonalData personalData;
    private final Transactions transactions;
    private final Audit audit;

    Remaking(
            Remakes remakes,
            Fates fates,
            Encodings encodings,
            Replacements replacements,
            Batches batches,
            PersonalData personalData,
            Transactions transactions,
            Audit audit) {
        this.remakes = remakes;
        this.fates = fates;
        this.encodings = encodings;
        this.replacements = replacements;
        this.batches = batches;
        this.personalData = personalData;
        this.transactions = transactions;
        this.audit = audit;
    }

    public Remake remake(UUID id, RemakeRequest request, Caller caller) {
        Original original = remakes.original(request.document(), request.documentCode(), caller);
        Document document = replacements.get(original.id());
        // Asked again under the lock. Here it saves a signature.
        requireRemakable(original, caller);
        Change change =
                original.writtenHere() ? Change.ofHolder(document, request) : Change.ofHashes(document, request);
        if (change.isNone() && !original.revoked()) {
            transactions.run(() -> writeAgain(id, original, request, caller));
        } else if (original.writtenHere()) {
            replaceWithData(id, original, document, change, request, caller);
        } else {
            Replacements.Signed signed =
                    replacements.sign(original.facility(), document, change.number(), change.hashes());
            transactions.run(() -> replace(id, original, signed, request, caller));
        }
        return remakes.find(id).orElseThrow();
    }

    /** Remakes some of a batch's unwritten documents whose signer is revoked, and says how many. None means no more. */
    public int signAgain(Batch batch, Caller caller) {
        if (!batch.hasFiles()) {
            throw Problem.conflict("The service does not know which documents of a batch of hashes are on chips."
                    + " Remake each that is not.");
        }
        List<UUID> documents = remakes.waitingUnderRevokedSigners(batch.id(), SIGNED_AGAIN_AT_ONCE);
        for (UUID document : documents) {
            String reason = "its Document Signer was revoked before it was written";
            remake(Ids.next(), new RemakeRequest(document.toString(), null, null, null, null, null, reason), caller);
        }
        return documents.size();
    }

    /** Ends a document that has no chip and is to get none. Its number stays used. */
    public Document giveUp(String name, @Nullable String code, Caller.Human person) {
        Original original = remakes.original(name, code, person);
        transactions.run(() -> {
            lock(original);
            Fate fate = fates.of(original.id());
            if (fate == Fate.VOID) {
                return;
            }
            if (!WITHOUT_A_CHIP.contains(fate)) {
                throw refusal(original, fate);
            }
            personalData.purge(original.id());
            audit.record(person.actor(), "document.voided", original.id(), Map.of());
            encodings.move(Objects.requireNonNull(original.batch()), original.id(), Encodings.State.VOID);
        });
        return replacements.get(original.id());
    }

    private void writeAgain(UUID id, Original original, RemakeRequest request, Caller caller) {
        lock(original);
        Fate fate = requireRemakable(original, caller);
        if (fate == Fate.WAITING || fate == Fate.HALTED) {
            throw Problem.conflict("This document waits for a chip already. Only a new number would change it.");
        }
        remakes.insert(id, original, original.id(), request.reason(), caller.actor());
        if (original.writtenHere()) {
            encodings.move(Objects.requireNonNull(original.batch()), original.id(), Encodings.State.WAITING);
        }
    }

    private void replaceWithData(
            UUID id, Original original, Document document, Change change, RemakeRequest request, Caller caller) {
        UUID batch = Objects.requireNonNull(original.batch());
        PersonalData.Revision revision = personalData
                .revise(original.id(), change::applyTo)
                .map(revised -> withCan(revised, request.newCan()))
                .orElseThrow(() -> refusal(original, Fate.PURGED));
        Replacements.Signed signed = replacements.sign(
                original.facility(),
                document,
                change.number(),
                revision.files().hashes(document.hashes().digest()));
        transactions.run(() -> {
            replace(id, original, signed, request, caller);
            personalData.replace(original.id(), signed.id(), revision);
            encodings.offer(new DocumentsReady(batch, original.facility(), List.of(signed.id())));
            encodings.move(batch, original.id(), Encodings.State.REMADE);
        });
    }

    private static PersonalData.Revision withCan(PersonalData.Revision revision, @Nullable String can) {
        if (can == null) {
            return revision;
        }
        if (!revision.files().present().contains(ElementaryFile.CARD_ACCESS)) {
            throw Problem.invalid("newCan", "works only under PACE, and this document has only BAC");
        }
        return revision.withCan(can);
    }

    private void replace(UUID id, Original original, Replacements.Signed signed, RemakeRequest request, Caller caller) {
        lock(original);
        requireRemakable(original, caller);
        replacements.store(signed, caller.actor());
        remakes.insert(id, original, signed.id(), request.reason(), caller.actor());
    }

    private void lock(Original original) {
        if (original.batch() != null) {
            encodings.lockBatch(original.batch());
        }
        encodings.lock(original.id());
    }

    private Fate requireRemakable(Original original, Caller caller) {
        if (original.batch() != null && batches.get(original.batch(), caller).control() == Batch.Control.CANCELLED) {
            throw Problem.conflict("The batch of this document is cancelled, so nothing in it is remade.");
        }
        Fate fate = fates.of(original.id());
        if (fate != Fate.SIGNED && !WITHOUT_A_CHIP.contains(fate)) {
            throw refusal(original, fate);
        }
        if (encodings.hasDisputedChip(original.id())) {
            throw Problem.conflict("A chip of this document was reported as finished after it was recorded as"
                    + " destroyed. Find that chip, destroy it, and record that again.");
        }
        return fate;
    }

    private Problem refusal(Original original, Fate fate) {
        return Problem.conflict(
                switch (fate) {
                    case UNSIGNED -> "This document is not signed yet.";
                    case SIGNED -> "This document was signed from hashes, and its chips are not accounted for here.";
                    case WRITING -> "A chip is being written with this document.";
                    case IN_DOUBT, SPOILED ->
                        "A chip may hold this document. Destroy that chip first, and record it as destroyed.";
                    case ENCODED, UNVERIFIED ->
                        "This document is on a finished chip. If the booklet is faulty, reject its chip first.";
                    case REMADE ->
                        remakes.replacing(original.id())
                                .map(remake -> "This document is void: it was remade as %s."
                                        .formatted(Objects.toString(
                                                remake.replacementNumber(),
                                                remake.replacement().toString())))
                                .orElseThrow();
                    case VOID, PURGED, CANCELLED ->
                        "This document is " + fate + ", and its holder's data is no longer held."
                                + " Send the holder in a new batch, with a new number.";
                    case WAITING, HALTED, DESTROYED -> throw new IllegalStateException(fate + " is no obstacle");
                });
    }
}
