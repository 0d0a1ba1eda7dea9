package org.chancery.agent.virtual;

import java.util.Arrays;
import java.util.Optional;
import net.sf.scuba.smartcards.CommandAPDU;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.ChipException;
import org.chancery.agent.chip.ChipException.Kind;
import org.jspecify.annotations.Nullable;

/** The way to a virtual chip, on which one fault lies in wait. */
final class FaultyLink implements ChipChannel {
    private final VirtualChip chip;
    private final Fault fault;
    private int writesToGo;
    private @Nullable ChipException loss;

    /** A fault of writing strikes at that UPDATE BINARY, counted from 1. */
    FaultyLink(VirtualChip chip, Fault fault, int write) {
        this.chip = chip;
        this.fault = fault;
        this.writesToGo = write;
    }

    /** The encoder's failure, once it has struck. */
    Optional<ChipException> death() {
        return Optional.ofNullable(loss).filter(failure -> failure.kind() == Kind.ENCODER_DEAD);
    }

    @Override
    public byte[] transmit(byte[] command) {
        requireLink();
        int instruction = command.length < 4 || command[0] != 0 ? 0 : Byte.toUnsignedInt(command[1]);
        if (instruction == VirtualChip.ACTIVATE_FILE) {
            return lock(command);
        }
        if (instruction == VirtualChip.UPDATE_BINARY && hasData(command) && --writesToGo == 0) {
            return write(new CommandAPDU(command));
        }
        return chip.transmit(command);
    }

    @Override
    public void reset() {
        requireLink();
        chip.reset();
    }

    @Override
    public Optional<String> serial() {
        return chip.serial();
    }

    @Override
    public boolean virtual() {
        return true;
    }

    private static boolean hasData(byte[] command) {
        try {
            return Command.parse(command).data().length > 0;
        } catch (Refusal malformed) {
            return false;
        }
    }

    private byte[] write(CommandAPDU command) {
        byte[] data = command.getData();
        return switch (fault) {
            case TORN_WRITE -> {
                send(command, Arrays.copyOf(data, data.length / 2));
                throw lose(Kind.LINK_LOST, "the chip lost its power");
            }
            case PULLED_OUT -> throw lose(Kind.LINK_LOST, "the card left the encoder");
            case DEAD_ENCODER -> throw lose(Kind.ENCODER_DEAD, "the encoder does not answer");
            case FLIPPED_BYTE -> {
                data[data.length / 2] ^= (byte) 0xFF;
                yield send(command, data);
            }
            case PULLED_OUT_AT_LOCK, NOT_BLANK, LOCK_DOES_NOT_HOLD -> send(command, data);
        };
    }

    private byte[] lock(byte[] command) {
        if (fault == Fault.LOCK_DOES_NOT_HOLD) {
            return Status.SUCCESS.bytes();
        }
        byte[] response = chip.transmit(command);
        if (fault == Fault.PULLED_OUT_AT_LOCK) {
            throw lose(Kind.LINK_LOST, "the card left the encoder");
        }
        return response;
    }

    private byte[] send(CommandAPDU command, byte[] data) {
        return chip.transmit(new CommandAPDU(0, command.getINS(), command.getP1(), command.getP2(), data).getBytes());
    }

    private ChipException lose(Kind kind, String how) {
        loss = new ChipException(kind, how);
        return loss;
    }

    private void requireLink() {
        if (loss != null) {
            throw loss;
        }
    }
}
