package org.chancery.service.access;

import java.util.List;
import java.util.UUID;
import org.chancery.service.api.Role;
import org.chancery.service.audit.Actor;
import org.jspecify.annotations.Nullable;

/** Who is behind a request. */
public sealed interface Caller {
    UUID id();

    List<Role> roles();

    Actor actor();

    /** Whether the caller may see what belongs to this facility. */
    boolean sees(Facility facility);

    /** The one facility that the caller sees, as a query's parameter, or null for all. */
    default @Nullable UUID onlyFacility() {
        return this instanceof Machine machine ? machine.facility().id() : null;
    }

    /** Somebody who signed in. Only people approve. */
    record Human(UUID id, String name, List<Role> roles, UUID session, Secret token) implements Caller {
        @Override
        public Actor actor() {
            return actorNamed(name);
        }

        @Override
        public boolean sees(Facility facility) {
            return true;
        }

        public static Actor actorNamed(String name) {
            return new Actor("person:" + name);
        }
    }

    /** The holder of an API token. */
    record Machine(UUID id, String name, List<Role> roles, Facility facility) implements Caller {
        @Override
        public Actor actor() {
            return new Actor("machine:" + facility.name() + "/" + name);
        }

        @Override
        public boolean sees(Facility other) {
            return facility.id().equals(other.id());
        }
    }
}
