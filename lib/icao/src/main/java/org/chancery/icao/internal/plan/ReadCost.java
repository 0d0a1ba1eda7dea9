package org.chancery.icao.internal.plan;

import java.util.List;
import java.util.Map;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ElementaryFile;

/**
 * What it takes to open a chip and read all its files. The APDUs and bytes are counted; the times are estimates.
 *
 * @param protocol PACE or BAC
 * @param bytesSent of whole APDUs, secure messaging included, as are those received
 */
public record ReadCost(ChipAccess protocol, int apdus, int bytesSent, int bytesReceived, List<Time> times) {
    // ISO/IEC 14443 type A: a bit rate is a multiple of the carrier over 128, and each byte has a parity bit.
    private static final double BASE_BITS_PER_SECOND = 13_560_000 / 128.0;
    private static final int BASE_RATE = 106;
    private static final List<Integer> MULTIPLES = List.of(1, 2, 4, 8);
    private static final int BITS_PER_BYTE = 9;

    // A frame of 256 bytes spends three on its prologue and CRC. An empty frame acknowledges each but the last.
    private static final int FRAME_OVERHEAD = 3;
    private static final int FRAME_CONTENT = 256 - FRAME_OVERHEAD;

    // Assumed, since they differ from chip to chip.
    private static final int MILLIS_PER_APDU = 10;
    private static final int MILLIS_FOR_PACE = 500;
    private static final int MILLIS_FOR_BAC = 100;

    /**
     * At one bit rate.
     *
     * @param airMillis for the bits alone, which no chip or reader can beat
     * @param totalMillis with an allowance for the chip's and the reader's work
     */
    public record Time(int kilobitsPerSecond, long airMillis, long totalMillis) {}

    public static ReadCost of(Map<ElementaryFile, Integer> sizes, int blockSize) {
        List<Dialogue.Apdu> apdus = Dialogue.reading(sizes, blockSize);
        boolean pace = sizes.containsKey(ElementaryFile.CARD_ACCESS);
        long bits = BITS_PER_BYTE
                * apdus.stream()
                        .mapToLong(apdu -> framed(apdu.sent()) + framed(apdu.received()))
                        .sum();
        long work = (long) MILLIS_PER_APDU * apdus.size() + (pace ? MILLIS_FOR_PACE : MILLIS_FOR_BAC);
        return new ReadCost(
                pace ? ChipAccess.PACE : ChipAccess.BAC,
                apdus.size(),
                apdus.stream().mapToInt(Dialogue.Apdu::sent).sum(),
                apdus.stream().mapToInt(Dialogue.Apdu::received).sum(),
                MULTIPLES.stream().map(multiple -> time(multiple, bits, work)).toList());
    }

    private static Time time(int multiple, long bits, long work) {
        long air = Math.round(1000 * bits / (BASE_BITS_PER_SECOND * multiple));
        return new Time(BASE_RATE * multiple, air, air + work);
    }

    private static long framed(int bytes) {
        long frames = Math.ceilDiv(bytes, FRAME_CONTENT);
        return bytes + FRAME_OVERHEAD * (2 * frames - 1);
    }
}
