package org.chancery.keys.internal.cryptoki;

import java.util.Arrays;

/** A function returned something other than {@code CKR_OK}. */
public final class CryptokiException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final long code;

    CryptokiException(Function function, long code) {
        super(function + " returned "
                + ReturnValue.of(code).map(Enum::name).orElse("the code 0x" + Long.toHexString(code)));
        this.code = code;
    }

    public boolean is(ReturnValue... values) {
        return Arrays.stream(values).anyMatch(value -> value.code() == code);
    }

    /** Whether a new session, login or object handle might mend it. */
    public boolean lostContact() {
        return is(
                ReturnValue.CKR_SESSION_HANDLE_INVALID,
                ReturnValue.CKR_SESSION_CLOSED,
                ReturnValue.CKR_USER_NOT_LOGGED_IN,
                ReturnValue.CKR_OBJECT_HANDLE_INVALID,
                ReturnValue.CKR_KEY_HANDLE_INVALID,
                ReturnValue.CKR_DEVICE_ERROR,
                ReturnValue.CKR_DEVICE_REMOVED,
                ReturnValue.CKR_TOKEN_NOT_PRESENT,
                ReturnValue.CKR_SLOT_ID_INVALID,
                ReturnValue.CKR_CRYPTOKI_NOT_INITIALIZED);
    }
}
