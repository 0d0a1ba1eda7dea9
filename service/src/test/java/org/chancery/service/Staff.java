package org.chancery.service;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.chancery.service.api.Role;
import org.chancery.service.api.Words;

/** A credential for each role of an office, made when it is first wanted. The officer also administers. */
final class Staff {
    private static Staff shared;

    private final Office office;
    private final Works works;
    private final Map<String, String> tokens = new HashMap<>();

    Staff(Office office, Works works) {
        this.office = office;
        this.works = works;
        tokens.put("officer", office.officerToken);
    }

    static synchronized Staff shared() {
        if (shared == null) {
            shared = new Staff(Office.shared(), Office.shared().facility());
        }
        return shared;
    }

    String token(String role) {
        return tokens.computeIfAbsent(
                role,
                _ -> Words.parse(Role.class, role).orElseThrow().forPeople() ? newPerson(role) : works.newToken(role));
    }

    /** The session of somebody new. */
    String newPerson(String role) {
        String name = Office.unique("staff-" + role);
        String password =
                office.requester.access().createPerson(name, List.of(role)).password();
        return office.anonymous.access().signIn(name, password).token();
    }
}
