package org.chancery.client;

import java.time.Instant;
import java.util.List;

/** The way back in when too few officers can sign in. Only drawing a code needs a session. */
public final class Recovery {
    private final Transport transport;

    Recovery(Transport transport) {
        this.transport = transport;
    }

    /** One officer's part. {@code needed} is how many officers' parts open the account. */
    public record Part(String part, int needed, Instant usableFrom) {
        @Override
        public String toString() {
            return "a part of a recovery";
        }
    }

    private record SecondFactor(String code) {
        @Override
        public String toString() {
            return "SecondFactor[secret]";
        }
    }

    private record Code(String recoveryCode) {
        @Override
        public String toString() {
            return "Code[secret]";
        }
    }

    private record Vouching(String recoveryCode, String name) {
        @Override
        public String toString() {
            return "Vouching[secret]";
        }
    }

    private record Acceptance(Installation.Officer officer, List<String> parts) {
        @Override
        public String toString() {
            return "Acceptance[secret]";
        }
    }

    /** The signed-in officer's new recovery code, in place of their last. It takes their authenticator's code. */
    public String drawCode(String secondFactor) {
        return transport
                .post("/recovery-code", new SecondFactor(secondFactor), Code.class)
                .recoveryCode();
    }

    public Part vouch(String recoveryCode, String name) {
        return transport.post("/recovery-parts", new Vouching(recoveryCode, name), Part.class);
    }

    public Access.Person recover(Installation.Officer officer, List<String> parts) {
        return transport.post("/recoveries", new Acceptance(officer, parts), Access.Person.class);
    }
}
