package org.chancery.keys.internal.token;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.chancery.keys.KeyId;
import org.chancery.keys.internal.cryptoki.Ck;
import org.chancery.keys.internal.cryptoki.Session;
import org.chancery.keys.internal.cryptoki.Template;

/** What a new key may do. It is asked of the token, and checked afterwards, since a token may overrule a template. */
record Protection(Map<Long, Boolean> flags) {
    static final Protection SIGNING = new Protection(Map.of(
            Ck.CKA_PRIVATE, true,
            Ck.CKA_SENSITIVE, true,
            Ck.CKA_EXTRACTABLE, false,
            Ck.CKA_SIGN, true,
            Ck.CKA_SIGN_RECOVER, false,
            Ck.CKA_DECRYPT, false,
            Ck.CKA_UNWRAP, false,
            Ck.CKA_DERIVE, false));

    static final Protection WRAPPABLE = SIGNING.with(Ck.CKA_EXTRACTABLE, true);

    static final Protection VERIFYING =
            new Protection(Map.of(Ck.CKA_VERIFY, true, Ck.CKA_ENCRYPT, false, Ck.CKA_WRAP, false));

    /** A key that could both wrap and decrypt would give away whatever it wrapped. */
    static final Protection SEALING = new Protection(Map.of(
            Ck.CKA_PRIVATE, true,
            Ck.CKA_SENSITIVE, true,
            Ck.CKA_EXTRACTABLE, false,
            Ck.CKA_ENCRYPT, true,
            Ck.CKA_DECRYPT, true,
            Ck.CKA_WRAP, false,
            Ck.CKA_UNWRAP, false,
            Ck.CKA_SIGN, false,
            Ck.CKA_VERIFY, false,
            Ck.CKA_DERIVE, false));

    private Protection with(long type, boolean value) {
        Map<Long, Boolean> changed = new HashMap<>(flags);
        changed.put(type, value);
        return new Protection(Map.copyOf(changed));
    }

    /** For a key that ends with its session. */
    Template fleeting() {
        Template template = new Template().with(Ck.CKA_TOKEN, false);
        flags.forEach((type, value) -> template.with(type, value.booleanValue()));
        return template;
    }

    Template fleeting(KeyId id, String label) {
        return fleeting().with(Ck.CKA_ID, id.bytes()).with(Ck.CKA_LABEL, label.getBytes(StandardCharsets.UTF_8));
    }

    Template stored(KeyId id, String label) {
        return fleeting(id, label).with(Ck.CKA_TOKEN, true);
    }

    /** Whether the token stored the key, as it was asked to. */
    boolean holds(Session session, long key) {
        return session.flag(key, Ck.CKA_TOKEN).orElse(false) && stated(session, key);
    }

    /** Whether the token hands the secret out, whatever its flags say. Some answer with zeros instead of refusing. */
    static boolean reveals(Session session, long key) {
        return Stream.of(Ck.CKA_VALUE, Ck.CKA_PRIVATE_EXPONENT)
                .flatMap(type -> session.attribute(key, type).stream())
                .anyMatch(value -> !Arrays.equals(value, new byte[value.length]));
    }

    /** A use that the key's type does not have counts as forbidden; whether it is extractable must be stated. */
    boolean stated(Session session, long key) {
        return flags.entrySet().stream()
                .allMatch(wanted -> session.flag(key, wanted.getKey())
                        .orElse(wanted.getKey() == Ck.CKA_EXTRACTABLE)
                        .equals(wanted.getValue()));
    }
}
