package org.chancery.keys.internal.token;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import org.chancery.keys.Activation;
import org.chancery.keys.VaultException;
import org.chancery.keys.internal.Argon2id;
import org.chancery.keys.internal.cryptoki.Ck;
import org.chancery.keys.internal.cryptoki.CryptokiException;
import org.chancery.keys.internal.cryptoki.ReturnValue;
import org.chancery.keys.internal.cryptoki.Session;
import org.chancery.keys.internal.cryptoki.TokenInfo;
import org.chancery.keys.internal.files.PrivateFiles;

/**
 * The only place where a PIN is offered to a token. Many HSMs erase their keys after a few wrong PINs, and many give no
 * warning, so a refused PIN is remembered, as a slow hash, and never offered again.
 */
final class Login {
    /** Covers the same PIN under another vault file, and a disk that fails at the wrong moment. */
    private static final Map<String, Set<String>> REFUSED_BY_TOKEN = new HashMap<>();

    private final TokenSettings settings;
    private final TokenInfo token;
    private final byte[] pin;
    private final Set<String> refusedInThisProcess;

    private Login(TokenSettings settings, TokenInfo token, byte[] pin) {
        this.settings = settings;
        this.token = token;
        this.pin = pin;
        this.refusedInThisProcess = REFUSED_BY_TOKEN.computeIfAbsent(identity(token), _ -> new HashSet<>());
    }

    static synchronized void attempt(Session session, TokenSettings settings, TokenInfo token, byte[] pin) {
        Login login = new Login(settings, token, pin);
        login.requireTriesToSpare();
        switch (settings.activation()) {
            case AUTOMATIC -> login.withStoredPin(session);
            case PIN -> login.withEnteredPin(session);
            case PIN_PAD -> login.atPinPad(session);
        }
    }

    /** Under a lock on the record, so that processes which start together spend one try between them. */
    private void withStoredPin(Session session) {
        var ownerOnly = PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"));
        try (FileChannel record = FileChannel.open(settings.refusedPins(), Set.of(CREATE, READ, WRITE), ownerOnly);
                FileLock _ = record.lock()) {
            if (wasRefused(new String(Channels.newInputStream(record).readAllBytes(), UTF_8))) {
                throw refusedBefore("delete " + settings.refusedPins() + " and start again");
            }
            if (!accepts(session, () -> session.login(pin))) {
                PrivateFiles.write(record, (remember() + "\n").getBytes(UTF_8));
                throw refusedNow(wrongPin(settings) + ". It will not be tried again");
            }
        } catch (IOException e) {
            String problem = PrivateFiles.failure("keep the record of refused PINs in", settings.refusedPins(), e)
                    .getMessage();
            throw new VaultException(
                    problem + ". Set 'refused-pins' in the vault file to a writable place that outlasts a restart", e);
        }
    }

    /** A mistyped PIN is close to the right one, so not even its hash goes to disk. */
    private void withEnteredPin(Session session) {
        if (wasRefused("")) {
            throw refusedBefore("restart Chancery");
        }
        if (!accepts(session, () -> session.login(pin))) {
            remember();
            throw refusedNow(wrongPin(settings) + ". That has cost one of the token's tries");
        }
    }

    private void atPinPad(Session session) {
        if (!token.has(Ck.CKF_PROTECTED_AUTHENTICATION_PATH)) {
            throw new VaultException("The token '" + token.label() + "' has no PIN pad (no protected authentication"
                    + " path). Set 'activation = " + Activation.PIN + "' in the vault file to enter the PIN here");
        }
        if (!accepts(session, session::loginAtPinPad)) {
            throw refusedNow(wrongPin(settings));
        }
    }

    static String wrongPin(TokenSettings settings) {
        return "Wrong PIN for the token '" + settings.label() + "'"
                + settings.pin().map(place -> " (read from " + place + ")").orElse("");
    }

    private void requireTriesToSpare() {
        if (token.has(Ck.CKF_USER_PIN_LOCKED)) {
            throw locked();
        }
        if (token.has(Ck.CKF_USER_PIN_FINAL_TRY)) {
            throw new VaultException("One more wrong PIN would lock the token '" + token.label()
                    + "', so none was tried. Log in once with the vendor's tool, which resets its count");
        }
    }

    private boolean wasRefused(String record) {
        if (record.isEmpty() && refusedInThisProcess.isEmpty()) {
            return false;
        }
        String fingerprint = fingerprint();
        return record.contains(fingerprint) || refusedInThisProcess.contains(fingerprint);
    }

    private String remember() {
        String fingerprint = fingerprint();
        refusedInThisProcess.add(fingerprint);
        return fingerprint;
    }

    private boolean accepts(Session session, Runnable login) {
        try {
            // A login left by someone else in this process would let any PIN pass.
            session.logout();
            login.run();
            return true;
        } catch (CryptokiException e) {
            if (e.is(ReturnValue.CKR_PIN_INCORRECT, ReturnValue.CKR_PIN_INVALID, ReturnValue.CKR_PIN_LEN_RANGE)) {
                return false;
            }
            throw e.is(ReturnValue.CKR_PIN_LOCKED) ? locked() : e;
        }
    }

    private VaultException refusedBefore(String wayOut) {
        return new VaultException(wrongPin(settings)
                + ". It was refused before, and was not tried again. Correct it; or, if the token has"
                + " been given this PIN since, " + wayOut);
    }

    private VaultException refusedNow(String message) {
        return new VaultException(
                token.has(Ck.CKF_USER_PIN_COUNT_LOW)
                        ? message + ". The token has counted other wrong PINs too, and may soon lock"
                        : message);
    }

    private VaultException locked() {
        return new VaultException("The token '" + token.label()
                + "' is locked after too many wrong PINs. Its security officer must reset the PIN");
    }

    private static String identity(TokenInfo token) {
        return token.serialNumber() + "/" + token.label();
    }

    private String fingerprint() {
        byte[] salt = ("Chancery refused PIN/" + identity(token)).getBytes(UTF_8);
        return HexFormat.of().formatHex(Argon2id.derive(pin, salt));
    }
}
