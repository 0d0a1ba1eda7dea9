package org.chancery.bench.badday;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.chancery.bench.NativeLibrary;
import org.chancery.bench.TokenFile;

/** One real token that both replicas reach through {@code faulty_token.c}, with that module's switches. */
final class FaultyToken {
    static final String VAULT = "post-quantum";

    private static final int ERA = 0;
    private static final int ABSENT = 1;
    private static final int WRONG_SIGNATURES = 2;
    private static final int DELAY_MICROS = 3;
    private static final int DROPPED = 4;
    private static final int REFUSED = 5;

    private final SharedWords switches;
    private final Ledger ledger;

    /** Puts the module in front of the plan's post-quantum token. */
    FaultyToken(Plan plan) throws IOException {
        Path folder = plan.folder();
        Path module = NativeLibrary.compile(FaultyToken.class, "faulty_token", folder);
        switches = new SharedWords(folder.resolve("switches"), REFUSED + 1);
        ledger = new Ledger(plan.ledger());
        Path vault = plan.vaults().resolve(VAULT + ".vault");
        String settings = """
                env.FAULTY_TOKEN_SWITCHES = %s
                env.FAULTY_TOKEN_LEDGER = %s
                """.formatted(switches.file(), ledger.file());
        Files.writeString(vault, new TokenFile(vault).behind(module, "FAULTY_TOKEN_MODULE", settings));
    }

    Ledger ledger() {
        return ledger;
    }

    void dropSessions() {
        switches.set(ERA, switches.get(ERA) + 1);
    }

    /** How often a replica has found its sessions dropped. */
    long dropped() {
        return switches.get(DROPPED);
    }

    void vanish() {
        switches.set(ABSENT, 1);
    }

    /** How many calls found no token. */
    long refused() {
        return switches.get(REFUSED);
    }

    /** It remembers no session. */
    void comeBack() {
        dropSessions();
        switches.set(ABSENT, 0);
    }

    void spoil(int signatures) {
        switches.set(WRONG_SIGNATURES, signatures);
    }

    boolean hasSpoiledAll() {
        return switches.get(WRONG_SIGNATURES) == 0;
    }

    void delay(Duration eachSignature) {
        switches.set(DELAY_MICROS, TimeUnit.MICROSECONDS.convert(eachSignature));
    }
}
