package org.chancery.keys.internal.token;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.chancery.keys.KeyId;
import org.chancery.keys.internal.Refusals;
import org.chancery.keys.internal.cryptoki.Ck;
import org.chancery.keys.internal.cryptoki.Session;
import org.chancery.keys.internal.cryptoki.Template;
import org.jspecify.annotations.Nullable;

/** A key on a token, known by class and id. Its handle is kept only while it cannot have come to mean another key. */
final class TokenObject {
    private final Access access;
    private final long objectClass;
    private final KeyId id;
    private volatile @Nullable Handle cached;

    private record Handle(Object era, long value) {}

    /** What is done with the key's handle. */
    interface Use<T> {
        T apply(Session session, long handle);
    }

    TokenObject(Access access, long objectClass, KeyId id) {
        this.access = access;
        this.objectClass = objectClass;
        this.id = id;
    }

    static List<Long> all(Session session, long objectClass, KeyId id) {
        return session.find(new Template().with(Ck.CKA_CLASS, objectClass).with(Ck.CKA_ID, id.bytes()));
    }

    /** The private and the secret keys with this id. */
    static List<Long> secrets(Session session, KeyId id) {
        return Stream.of(Ck.CKO_PRIVATE_KEY, Ck.CKO_SECRET_KEY)
                .flatMap(objectClass -> all(session, objectClass, id).stream())
                .toList();
    }

    String place() {
        return access.toString();
    }

    int callsAtOnce() {
        return access.callsAtOnce();
    }

    Optional<Long> find(Session session) {
        List<Long> found = all(session, objectClass, id);
        if (found.size() > 1) {
            throw Refusals.sharedId(access, id);
        }
        return found.stream().findFirst();
    }

    boolean hasType(Session session, long keyType) {
        return !session.find(new Template()
                        .with(Ck.CKA_CLASS, objectClass)
                        .with(Ck.CKA_ID, id.bytes())
                        .with(Ck.CKA_KEY_TYPE, keyType))
                .isEmpty();
    }

    <T> T use(String action, Use<T> use) {
        return access.call(action, (connection, session) -> use.apply(session, handle(connection.era(), session)));
    }

    private long handle(Object era, Session session) {
        Handle handle = cached;
        if (handle == null || !handle.era().equals(era)) {
            handle = new Handle(era, find(session).orElseThrow(() -> Refusals.gone(access, id)));
            cached = handle;
        }
        return handle.value();
    }
}
