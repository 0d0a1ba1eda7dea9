package org.chancery.agent.virtual;

import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.agent.chip.TransportKey;
import org.chancery.agent.virtual.FileSystem.Rights;
import org.chancery.agent.virtual.Memory.Item;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.lds.Lds;
import org.chancery.icao.mrz.Mrz;
import org.chancery.keys.Digest;
import org.jspecify.annotations.Nullable;

/**
 * A chip that starts blank, is personalized, and is locked once. From then on it takes no write, and shows nothing but
 * EF.CardAccess without PACE or BAC. Whatever it is sent, it answers with a status word.
 */
public final class VirtualChip implements ChipChannel {
    static final int ACTIVATE_FILE = 0x44;
    static final int UPDATE_BINARY = 0xD6;
    private static final int UPDATE_BINARY_ODD = 0xD7;

    private static final int MANAGE_SECURITY_ENVIRONMENT = 0x22;
    private static final int EXTERNAL_AUTHENTICATE = 0x82;
    private static final int GET_CHALLENGE = 0x84;
    private static final int GENERAL_AUTHENTICATE = 0x86;
    private static final int SELECT = 0xA4;
    private static final int READ_BINARY = 0xB0;
    private static final int READ_BINARY_ODD = 0xB1;
    private static final int PUT_DATA = 0xDA;
    private static final int CREATE_FILE = 0xE0;
    private static final int TRANSPORT_KEY_REFERENCE = 0x0001;

    private final Memory memory;
    private final FileSystem files;
    private final TransportGuard guard;
    private final SecureRandom random;
    private final Optional<String> serial;
    private byte @Nullable [] challenge;
    private @Nullable Pace pace;
    private @Nullable SecureMessaging session;

    /** A blank chip with so many bytes for its files, and no transport key. */
    public VirtualChip(int size) {
        this(new Memory(size), Optional.empty(), new SecureRandom());
    }

    /** A blank chip that takes no write without the key. */
    public VirtualChip(int size, TransportKey key) {
        this(size);
        TransportGuard.install(memory, key);
    }

    VirtualChip(Memory memory, Optional<String> serial, SecureRandom random) {
        this.memory = memory;
        this.files = new FileSystem(memory);
        this.guard = new TransportGuard(memory);
        this.serial = serial;
        this.random = random;
    }

    public boolean locked() {
        return memory.has(Item.LOCK);
    }

    /** What the booklet around the chip would show: the MRZ in DG1, if that is whole. No command can ask this. */
    public Optional<Mrz> printedMrz() {
        try {
            return memory.content(ElementaryFile.DG1).map(Lds::mrz);
        } catch (IllegalArgumentException halfWritten) {
            return Optional.empty();
        }
    }

    @Override
    public Optional<String> serial() {
        return serial;
    }

    @Override
    public boolean virtual() {
        return true;
    }

    @Override
    public byte[] transmit(byte[] apdu) {
        // Doc 9303 Part 11, 9.8.3: a plain command or a secure messaging error ends the session.
        SecureMessaging current = session;
        session = null;
        try {
            Command command = Command.parse(apdu);
            if (!command.secured()) {
                return answer(command).bytes();
            }
            if (current == null) {
                throw new Refusal(Status.SECURE_MESSAGING_INCORRECT);
            }
            Command plain = current.unwrap(command);
            session = current;
            return current.wrap(answer(plain), command.odd()).bytes();
        } catch (Refusal refusal) {
            pace = null;
            challenge = null;
            return refusal.response().bytes();
        }
    }

    @Override
    public void reset() {
        challenge = null;
        pace = null;
        session = null;
        guard.forget();
        files.selectMasterFile();
    }

    private Response answer(Command command) {
        // A challenge and a PACE run last for the next command only.
        byte[] asked = challenge;
        Pace running = pace;
        challenge = null;
        pace = null;
        try {
            Status.CHAINING_NOT_SUPPORTED.unless(!command.chained() || command.ins() == GENERAL_AUTHENTICATE);
            return switch (command.ins()) {
                case SELECT -> files.select(command, rights(command));
                case READ_BINARY, READ_BINARY_ODD -> files.read(command, rights(command));
                case GET_CHALLENGE -> challenge(command);
                case EXTERNAL_AUTHENTICATE -> authenticate(command, asked);
                case MANAGE_SECURITY_ENVIRONMENT -> beginPace(command);
                case GENERAL_AUTHENTICATE -> continuePace(running, command);
                case CREATE_FILE, UPDATE_BINARY, UPDATE_BINARY_ODD, PUT_DATA, ACTIVATE_FILE -> personalize(command);
                default -> Response.of(Status.UNKNOWN_INSTRUCTION);
            };
        } catch (Refusal refusal) {
            return refusal.response();
        }
    }

    private Rights rights(Command command) {
        if (command.secured() || guard.isOpen()) {
            return Rights.READ;
        }
        return locked() ? Rights.NONE : Rights.SELECT;
    }

    private Response personalize(Command command) {
        Status.SECURITY_NOT_SATISFIED.unless(guard.isOpen());
        return switch (command.ins()) {
            case CREATE_FILE -> files.create(command);
            case PUT_DATA -> loadKey(command);
            case ACTIVATE_FILE -> lock(command);
            default -> files.update(command);
        };
    }

    private Response loadKey(Command command) {
        int length = command.data().length;
        switch (command.parameters()) {
            case 0x0101 -> load(Item.PACE_MRZ, command, length == Digest.SHA_1.length());
            case 0x0102 -> load(Item.PACE_CAN, command, length > 0);
            case 0x0103 -> load(Item.BAC_SEED, command, length == Bac.KEY);
            default -> throw new Refusal(Status.WRONG_PARAMETERS);
        }
        return Response.of(Status.SUCCESS);
    }

    private void load(Item key, Command command, boolean rightLength) {
        Status.WRONG_LENGTH.unless(rightLength);
        memory.put(key, command.data());
    }

    private Response lock(Command command) {
        Status.WRONG_PARAMETERS.unless(command.parameters() == 0);
        Status.WRONG_LENGTH.unless(command.data().length == 0);
        boolean canBeOpened = memory.has(Item.BAC_SEED) || (memory.has(Item.PACE_MRZ) && !suites().isEmpty());
        Status.CONDITIONS_NOT_SATISFIED.unless(files.isMasterFileSelected() && canBeOpened);
        memory.put(Item.LOCK);
        return Response.of(Status.SUCCESS);
    }

    private Response challenge(Command command) {
        Status.WRONG_PARAMETERS.unless(command.parameters() == 0);
        Status.WRONG_LENGTH.unless(command.expected() == Bac.NONCE && command.data().length == 0);
        byte[] nonce = new byte[Bac.NONCE];
        random.nextBytes(nonce);
        challenge = nonce;
        return new Response(nonce, Status.SUCCESS);
    }

    private Response authenticate(Command command, byte @Nullable [] asked) {
        if (command.parameters() == TRANSPORT_KEY_REFERENCE) {
            return Response.of(guard.authenticate(command, asked));
        }
        Status.WRONG_PARAMETERS.unless(command.parameters() == 0);
        byte[] seed = memory.item(Item.BAC_SEED).orElseThrow(() -> new Refusal(Status.REFERENCE_NOT_FOUND));
        if (asked == null || command.secured() || !files.isInApplication()) {
            return Response.of(Status.CONDITIONS_NOT_SATISFIED);
        }
        Bac bac = Bac.authenticate(command, seed, asked, random);
        session = bac.session();
        return bac.response();
    }

    private Response beginPace(Command command) {
        Status.REFERENCE_NOT_FOUND.unless(memory.has(Item.PACE_MRZ));
        pace = Pace.choose(command, suites(), memory, random);
        return Response.of(Status.SUCCESS);
    }

    private Response continuePace(@Nullable Pace running, Command command) {
        if (running == null) {
            return Response.of(Status.CONDITIONS_NOT_SATISFIED);
        }
        Response response = running.step(command);
        running.session().ifPresentOrElse(established -> session = established, () -> pace = running);
        return response;
    }

    private List<PaceSuite> suites() {
        return memory.content(ElementaryFile.CARD_ACCESS)
                .map(PaceSuite::offeredIn)
                .orElse(List.of());
    }
}
