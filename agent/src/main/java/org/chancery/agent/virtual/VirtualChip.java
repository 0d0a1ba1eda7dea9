package org.chancery.agent.virtual;

import java.security.SecureRandom;
import java.util.List;
import org.chancery.agent.chip.ChipChannel;
import org.chancery.keys.Digest;
import org.jspecify.annotations.Nullable;

/**
 * A chip that starts blank, is personalized, and is locked once. From then on it takes no write, and shows nothing but
 * EF.CardAccess without PACE. Whatever it is sent, it answers with a status word.
 */
public final class VirtualChip implements ChipChannel {
    private static final int MANAGE_SECURITY_ENVIRONMENT = 0x22;
    private static final int ACTIVATE_FILE = 0x44;
    private static final int GENERAL_AUTHENTICATE = 0x86;
    private static final int SELECT = 0xA4;
    private static final int READ_BINARY = 0xB0;
    private static final int READ_BINARY_ODD = 0xB1;
    private static final int UPDATE_BINARY = 0xD6;
    private static final int UPDATE_BINARY_ODD = 0xD7;
    private static final int PUT_DATA = 0xDA;
    private static final int CREATE_FILE = 0xE0;
    private static final int MRZ_PASSWORD_OBJECT = 0x0101;

    private final FileSystem files;
    private final SecureRandom random;
    private byte @Nullable [] password;
    private boolean locked;
    private @Nullable Pace pace;
    private @Nullable SecureMessaging session;

    /** A blank chip with so many bytes for its files. */
    public VirtualChip(int memory) {
        this(memory, new SecureRandom());
    }

    VirtualChip(int memory, SecureRandom random) {
        this.files = new FileSystem(memory);
        this.random = random;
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
            return refusal.response().bytes();
        }
    }

    @Override
    public void reset() {
        pace = null;
        session = null;
        files.selectMasterFile();
    }

    private Response answer(Command command) {
        // Any other command, and any refusal, breaks the chain of a PACE run.
        Pace running = pace;
        pace = null;
        boolean admitted = !locked || command.secured();
        try {
            Status.CHAINING_NOT_SUPPORTED.unless(!command.chained() || command.ins() == GENERAL_AUTHENTICATE);
            return switch (command.ins()) {
                case SELECT -> files.select(command, admitted);
                case READ_BINARY, READ_BINARY_ODD -> files.read(command, admitted);
                case MANAGE_SECURITY_ENVIRONMENT -> beginPace(command);
                case GENERAL_AUTHENTICATE -> continuePace(running, command);
                case CREATE_FILE, UPDATE_BINARY, UPDATE_BINARY_ODD, PUT_DATA, ACTIVATE_FILE -> personalize(command);
                default -> Response.of(Status.UNKNOWN_INSTRUCTION);
            };
        } catch (Refusal refusal) {
            return refusal.response();
        }
    }

    private Response personalize(Command command) {
        Status.SECURITY_NOT_SATISFIED.unless(!locked);
        return switch (command.ins()) {
            case CREATE_FILE -> files.create(command);
            case PUT_DATA -> loadPassword(command);
            case ACTIVATE_FILE -> lock(command);
            default -> files.update(command);
        };
    }

    private Response loadPassword(Command command) {
        Status.WRONG_PARAMETERS.unless(command.parameters() == MRZ_PASSWORD_OBJECT);
        Status.WRONG_LENGTH.unless(command.data().length == Digest.SHA_1.length());
        password = command.data();
        return Response.of(Status.SUCCESS);
    }

    private Response lock(Command command) {
        Status.WRONG_PARAMETERS.unless(command.parameters() == 0);
        Status.WRONG_LENGTH.unless(command.data().length == 0);
        boolean canBeOpened = password != null && !suites().isEmpty();
        Status.CONDITIONS_NOT_SATISFIED.unless(files.isMasterFileSelected() && canBeOpened);
        locked = true;
        return Response.of(Status.SUCCESS);
    }

    private Response beginPace(Command command) {
        if (password == null) {
            return Response.of(Status.REFERENCE_NOT_FOUND);
        }
        pace = Pace.choose(command, suites(), password, random);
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
        return files.cardAccess().map(PaceSuite::offeredIn).orElse(List.of());
    }
}
