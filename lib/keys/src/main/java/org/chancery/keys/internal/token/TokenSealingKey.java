package org.chancery.keys.internal.token;

import org.chancery.keys.SealingKey;
import org.chancery.keys.internal.Sealed;
import org.chancery.keys.internal.cryptoki.CryptokiException;
import org.chancery.keys.internal.cryptoki.ReturnValue;

record TokenSealingKey(TokenObject key) implements SealingKey {
    @Override
    public byte[] seal(byte[] secret, byte[] context) {
        return key.use("seal", (session, handle) -> session.encrypt(handle, secret, context))
                .encoded();
    }

    @Override
    public byte[] open(byte[] sealed, byte[] context) {
        Sealed parts = Sealed.parse(sealed);
        return key.use("open a sealed secret", (session, handle) -> {
            try {
                return session.decrypt(handle, parts, context);
            } catch (CryptokiException e) {
                throw wrongTag(e) ? Sealed.doesNotOpen(e) : e;
            }
        });
    }

    /** Tokens do not agree on how to say it: SoftHSM has only a general error. */
    private static boolean wrongTag(CryptokiException e) {
        return e.is(
                ReturnValue.CKR_AEAD_DECRYPT_FAILED,
                ReturnValue.CKR_ENCRYPTED_DATA_INVALID,
                ReturnValue.CKR_ENCRYPTED_DATA_LEN_RANGE,
                ReturnValue.CKR_GENERAL_ERROR);
    }
}
