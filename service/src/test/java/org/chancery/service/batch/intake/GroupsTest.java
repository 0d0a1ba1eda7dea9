package org.chancery.service.batch.intake;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GroupsTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 1000, 2001})
    void everyRowIsHandedOverOnceAndInOrder(int count) {
        var rows = new ArrayList<Outcome>();

        Groups.forEach(
                receiver -> IntStream.range(0, count).mapToObj(GroupsTest::row).forEach(receiver), rows::addAll);

        assertThat(rows)
                .isEqualTo(IntStream.range(0, count).mapToObj(GroupsTest::row).toList());
    }

    @Test
    void aFileThatFailsHalfWayIsNeverTakenForAWholeOne() {
        Groups.Source failing = receiver -> {
            IntStream.range(0, 1500).mapToObj(GroupsTest::row).forEach(receiver);
            throw new IOException("cut short");
        };

        assertThatThrownBy(() -> Groups.forEach(failing, _ -> {}))
                .isInstanceOf(UncheckedIOException.class)
                .hasMessageContaining("cut short");
    }

    @Test
    void theCheckingHasEndedWhenAFailureToStoreIsThrown() {
        var ended = new AtomicBoolean();
        Groups.Source endless = receiver -> {
            try {
                Stream.generate(() -> row(1)).forEach(receiver);
            } finally {
                ended.set(true);
            }
        };

        assertThatThrownBy(() -> Groups.forEach(endless, _ -> {
                    throw new IllegalStateException("no database");
                }))
                .hasMessage("no database");
        assertThat(ended).isTrue();
    }

    private static Outcome row(int number) {
        return new Outcome.Bad(number, List.of(), Optional.empty(), true);
    }
}
