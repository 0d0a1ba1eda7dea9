package org.chancery.agent.pcsc;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HexFormat;
import jdk.net.ExtendedSocketOptions;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipException;

/**
 * A chip in a reader of vpcd, the virtual reader driver of the vsmartcard project, on this machine. It is in the field
 * for as long as its connection is open. Each message is two bytes of length and then a command or a control byte.
 */
final class VpcdCard implements AutoCloseable {
    /** As PC/SC Part 3 makes one up for a contactless card, with CHANCERY as the historical bytes. */
    private static final String ANSWER_TO_RESET = "3B8880014348414E4345525900";

    private static final byte GET_ATR = 4;
    private static final int LONGEST_MESSAGE = 0xFFFF;
    private static final byte[] WRONG_LENGTH = {0x67, 0x00};

    private final Socket socket;
    private final ChipChannel chip;
    private volatile boolean noticed;
    private volatile boolean used;
    private volatile boolean resting;
    private volatile long lastControl;

    private VpcdCard(Socket socket, ChipChannel chip) {
        this.socket = socket;
        this.chip = chip;
    }

    /** The chip is served by a thread of its own from now on. If it loses its link, it leaves the reader. */
    static VpcdCard insert(int port, ChipChannel chip) throws IOException {
        Socket socket;
        try {
            socket = new Socket(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port);
        } catch (ConnectException e) {
            throw new IOException("no vpcd reader listens on port " + port + " of this machine", e);
        }
        socket.setTcpNoDelay(true);
        var card = new VpcdCard(socket, chip);
        Thread.ofPlatform().daemon().name("vpcd-" + port).start(card::serve);
        return card;
    }

    static byte[] answerToReset() {
        return HexFormat.of().parseHex(ANSWER_TO_RESET);
    }

    boolean isInReader() {
        return !socket.isClosed();
    }

    /** Whether PC/SC has powered it up, as it does with every card that it sees arrive. */
    boolean wasNoticed() {
        return noticed;
    }

    /** Whether a program has used it and let go of it, which a reset shows that no command follows for this long. */
    boolean isDone(Duration silence) {
        return used && resting && System.nanoTime() - lastControl >= silence.toNanos();
    }

    /** Takes it out of the reader. */
    @Override
    public void close() {
        try {
            socket.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void serve() {
        try (socket) {
            var in = new DataInputStream(socket.getInputStream());
            while (true) {
                byte[] message = new byte[in.readUnsignedShort()];
                acknowledge();
                in.readFully(message);
                answer(message);
            }
        } catch (IOException | ChipException expected) {
            // Taken out, or pcscd has ended, or the chip has failed: the closed socket says all that a card could.
        }
    }

    /** vpcd sends the length and the rest apart, and without this would wait 40 ms between them. */
    private void acknowledge() throws IOException {
        if (socket.supportedOptions().contains(ExtendedSocketOptions.TCP_QUICKACK)) {
            socket.setOption(ExtendedSocketOptions.TCP_QUICKACK, true);
        }
    }

    private void answer(byte[] message) throws IOException {
        if (message.length != 1) {
            resting = false;
            used = true;
            byte[] response = chip.transmit(message);
            send(response.length > LONGEST_MESSAGE ? WRONG_LENGTH : response);
        } else if (message[0] == GET_ATR) {
            send(answerToReset());
        } else {
            // Power off, power on or reset.
            chip.reset();
            lastControl = System.nanoTime();
            resting = true;
            noticed = true;
        }
    }

    private void send(byte[] message) throws IOException {
        ByteBuffer framed = ByteBuffer.allocate(Short.BYTES + message.length);
        socket.getOutputStream()
                .write(framed.putShort((short) message.length).put(message).array());
    }
}
