package org.chancery.cli.remote;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.chancery.cli.terminal.Home;
import org.chancery.cli.terminal.InvalidInput;
import org.chancery.client.Encoding;
import org.chancery.client.Remakes;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code chip} commands. */
@Command(
        name = "chip",
        description = "Account for chips, remake documents, and see the agents.",
        subcommands = RemakeCommand.class)
public final class ChipCommand {

    @Command(description = "List the chips that wait for a person, or all that were begun for a batch.")
    void list(
            @Parameters(paramLabel = "BATCH", arity = "0..1", description = "The batch's id.") @Nullable UUID batch,
            @Mixin Remote remote) {
        Encoding encoding = remote.client().encoding();
        remote.list(
                batch == null ? encoding.outstanding() : encoding.chips(batch),
                "Id|Document|State|Agent|Encoder|Serial|Reason",
                chip -> Stream.of(
                        chip.id(),
                        chip.documentNumber(),
                        chip.disputed() ? "disputed" : chip.state(),
                        chip.agent(),
                        chip.encoder(),
                        chip.serial(),
                        chip.reason()));
    }

    @Command(description = "Record that a finished booklet failed a later check, which makes its chip spoiled.")
    void reject(
            @Parameters(paramLabel = "ID", description = "The chip's id.") UUID id,
            @Option(
                            names = "--reason",
                            required = true,
                            paramLabel = "TEXT",
                            description = "Why, with no personal data.")
                    String reason,
            @Mixin Remote remote) {
        Encoding.Chip chip = remote.client().encoding().reject(id, reason);
        remote.done(
                chip,
                "The chip of " + chip.documentNumber() + " is spoiled. Once it is destroyed: "
                        + Home.command("chip", "destroyed", id));
    }

    @Command(description = "Record that a spoiled or doubtful chip was destroyed, so that its document can be remade.")
    void destroyed(
            @Parameters(paramLabel = "CHIP", description = "The chip's id, or its document's number.") String name,
            @Mixin Remote remote) {
        Encoding encoding = remote.client().encoding();
        Encoding.Chip chip = encoding.recordDestroyed(chipNamed(name, encoding));
        remote.done(
                chip,
                "The chip of %s is on record as destroyed. To make the document again: %s [--number NEW]"
                        .formatted(chip.documentNumber(), Home.command("chip", "remake", chip.documentNumber())));
    }

    @Command(name = "void", description = "Give up a document that has no chip. Its number is never issued again.")
    void giveUp(
            @Parameters(paramLabel = "DOCUMENT", description = "Its number or its id.") String document,
            @Option(names = "--code", paramLabel = "CODE", description = "Its code, where several share the number.")
                    @Nullable
                    String code,
            @Mixin Remote remote) {
        Remakes.Voided voided = remote.client().encoding().remakes().giveUp(document, code);
        remote.done(voided, "The document " + voided.documentNumber() + " is void.");
    }

    @Command(
            name = "sign-again",
            description = "Remake a batch's unwritten documents whose Document Signer is revoked.")
    void signAgain(
            @Parameters(paramLabel = "BATCH", description = "The batch's id.") UUID batch, @Mixin Remote remote) {
        int documents = remote.client().encoding().remakes().signAgain(batch);
        remote.done(Map.of("documents", documents), "Signed again under their numbers: " + documents);
    }

    @Command(description = "List a batch's remakes.")
    void remakes(@Parameters(paramLabel = "BATCH", description = "The batch's id.") UUID batch, @Mixin Remote remote) {
        remote.list(
                remote.client().encoding().remakes().list(batch),
                "Document|Remade as|Signed again|When|Reason",
                remake -> Stream.of(
                        Objects.toString(
                                remake.documentNumber(), remake.document().toString()),
                        Objects.toString(
                                remake.replacementNumber(), remake.replacement().toString()),
                        remake.replacement().equals(remake.document()) ? "no" : "yes",
                        remake.madeAt(),
                        remake.reason()));
    }

    @Command(description = "List the agents, with their encoders and the chips that they have written.")
    void agents(@Mixin Remote remote) {
        remote.list(
                remote.client().encoding().agents().list(),
                "Id|Facility|Name|State|Last heard|Encoded|Unverified|Spoiled|In doubt|Encoders",
                agent -> Stream.of(
                        agent.id(),
                        agent.facility(),
                        agent.name(),
                        agent.state(),
                        agent.heardAt(),
                        agent.chips().encoded(),
                        agent.chips().unverified(),
                        agent.chips().spoiled(),
                        agent.chips().inDoubt(),
                        agent.encoders().stream()
                                .map(encoder -> encoder.name() + (encoder.fault() == null ? "" : " (stopped)"))
                                .toList()));
    }

    @Command(name = "retire-agent", description = "Record that an agent is gone, which ends the warnings about it.")
    void retireAgent(@Parameters(paramLabel = "ID", description = "The agent's id.") UUID id, @Mixin Remote remote) {
        remote.client().encoding().agents().retire(id);
        remote.done(Map.of("id", id), "The agent is retired.");
    }

    private static UUID chipNamed(String name, Encoding encoding) {
        if (name.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")) {
            return UUID.fromString(name);
        }
        List<Encoding.Chip> chips = encoding.outstanding().stream()
                .filter(chip -> chip.documentNumber().equalsIgnoreCase(name.strip()))
                .toList();
        if (chips.size() != 1) {
            throw new InvalidInput("%s chip of a document %s is spoiled or in doubt. See '%s', and give the chip's id."
                    .formatted(chips.isEmpty() ? "No" : "More than one", name, Home.command("chip", "list")));
        }
        return chips.getFirst().id();
    }
}
