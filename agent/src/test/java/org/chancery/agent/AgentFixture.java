package org.chancery.agent;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipProfile;
import org.chancery.agent.chip.ChipProfiles;
import org.chancery.agent.chip.Encoder;
import org.chancery.agent.journal.Journal;
import org.chancery.agent.virtual.VirtualChip;
import org.chancery.icao.lds.DocumentFiles;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A stand-in for the service, fresh for each test, and agents that work for it. */
abstract class AgentFixture {
    static final Utopia UTOPIA = new Utopia();
    static final DocumentFiles PASSPORT = UTOPIA.passport();
    static final String LOCK = "00440000";

    final Heard heard = new Heard();
    final List<String> commands = new ArrayList<>();
    MockService service;

    @BeforeEach
    void start() throws Exception {
        service = new MockService(UTOPIA);
    }

    @AfterEach
    void stop() {
        service.close();
    }

    static Agent.Tally encoded(int chips) {
        return new Agent.Tally(chips, 0, 0, 0, 0, 0, 0, Map.of());
    }

    Agent agent(Encoder... encoders) {
        return new Agent(
                service.client(), new Agent.Setup(null, List.of(encoders), List.of(), List.of(), Journal.none()));
    }

    List<String> offer(int count) {
        List<String> numbers =
                IntStream.rangeClosed(1, count).mapToObj(n -> "N" + n).toList();
        numbers.forEach(number -> service.offer(number, PASSPORT));
        return numbers;
    }

    Agent.Tally run(BiFunction<ChipChannel, byte[], byte[]> link) {
        Encoder encoder = new Rigged("rigged", (chip, command) -> {
            commands.add(hex(command));
            return link.apply(chip, command);
        });
        return agent(encoder).runOnce(heard);
    }

    static String hex(byte[] bytes) {
        return HexFormat.of().withUpperCase().formatHex(bytes);
    }

    static final class Heard implements Listener {
        final Map<String, DocumentFiles> files = new HashMap<>();
        final List<String> warnings = new ArrayList<>();

        @Override
        public void encoded(String documentNumber, DocumentFiles readBack) {
            files.put(documentNumber, readBack);
        }

        @Override
        public void warning(String message) {
            warnings.add(message);
        }
    }

    /** Virtual chips behind a link that the test controls. */
    record Rigged(String name, BiFunction<ChipChannel, byte[], byte[]> link) implements Encoder {
        @Override
        public boolean virtual() {
            return true;
        }

        @Override
        public ChipProfile profile() {
            return ChipProfiles.generic();
        }

        @Override
        public Optional<ChipChannel> nextChip(Duration patience) {
            var chip = new VirtualChip(50_000);
            return Optional.of(new ChipChannel() {
                @Override
                public byte[] transmit(byte[] command) {
                    return link.apply(chip, command);
                }

                @Override
                public void reset() {
                    chip.reset();
                }
            });
        }
    }
}
