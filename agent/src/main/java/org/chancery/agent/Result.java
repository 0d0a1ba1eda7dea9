package org.chancery.agent;

import org.chancery.client.Encoding.Outcome;
import org.chancery.icao.lds.DocumentFiles;

/** How one attempt ended. A reason holds no personal data. */
sealed interface Result {
    Outcome outcome();

    record Encoded(DocumentFiles readBack) implements Result {
        @Override
        public Outcome outcome() {
            return Outcome.encoded();
        }
    }

    record Unverified() implements Result {
        @Override
        public Outcome outcome() {
            return Outcome.unverified();
        }
    }

    record Spoiled(String reason) implements Result {
        @Override
        public Outcome outcome() {
            return Outcome.spoiled(reason);
        }
    }

    record InDoubt(String reason) implements Result {
        @Override
        public Outcome outcome() {
            return Outcome.inDoubt(reason);
        }
    }
}
