package org.chancery.agent.virtual;

import java.security.MessageDigest;
import org.chancery.agent.chip.TransportKey;
import org.chancery.agent.virtual.Memory.Item;
import org.jspecify.annotations.Nullable;

/** The guard of a chip that is not yet locked: its transport key, if it has one, and the count of wrong tries. */
final class TransportGuard {
    private static final byte TRIES = 3;

    private final Memory memory;
    private boolean proven;

    TransportGuard(Memory memory) {
        this.memory = memory;
    }

    /** What the chip's maker does. */
    static void install(Memory memory, TransportKey key) {
        memory.put(Item.TRANSPORT_KEY, key.bytes());
    }

    /** Whether the terminal may personalize the chip. */
    boolean isOpen() {
        return !memory.has(Item.LOCK) && (proven || !memory.has(Item.TRANSPORT_KEY));
    }

    void forget() {
        proven = false;
    }

    /** EXTERNAL AUTHENTICATE with the AES-CMAC of the challenge. Without data it only tells how things stand. */
    Status authenticate(Command command, byte @Nullable [] challenge) {
        Status.SECURITY_NOT_SATISFIED.unless(!memory.has(Item.LOCK));
        int left = memory.item(Item.TRIES_LEFT).map(count -> (int) count[0]).orElse((int) TRIES);
        Status.BLOCKED.unless(left > 0);
        if (command.data().length == 0) {
            return isOpen() ? Status.SUCCESS : triesLeft(left);
        }
        byte[] key = memory.item(Item.TRANSPORT_KEY).orElseThrow(() -> new Refusal(Status.REFERENCE_NOT_FOUND));
        if (challenge == null) {
            return Status.CONDITIONS_NOT_SATISFIED;
        }
        proven = MessageDigest.isEqual(command.data(), SymmetricKey.aes(key).token(challenge));
        int nowLeft = proven ? TRIES : left - 1;
        if (nowLeft != left) {
            memory.put(Item.TRIES_LEFT, (byte) nowLeft);
        }
        return proven ? Status.SUCCESS : triesLeft(nowLeft);
    }

    private static Status triesLeft(int count) {
        return switch (count) {
            case 0 -> Status.BLOCKED;
            case 1 -> Status.ONE_TRY_LEFT;
            case 2 -> Status.TWO_TRIES_LEFT;
            default -> Status.THREE_TRIES_LEFT;
        };
    }
}
