package org.chancery.bench.badday;

import org.chancery.service.api.Words;

/** A promise that was broken, and the first case of it. */
public record Breach(Promise promise, String example, int cases) {
    /** What must hold after every fault. */
    public enum Promise {
        RECOVERS("It recovers without a person"),
        NONE_LOST("No acknowledged document is lost"),
        NONE_TWICE("None is issued twice"),
        NONE_UNVERIFIED("None is released unverified"),
        WITHIN_LIMITS("No Document Signer passes its limits"),
        CHAIN_WHOLE("The audit chain is whole"),
        CLEAR_ANSWERS("Every refusal invites another try");

        private final String sentence;

        Promise(String sentence) {
            this.sentence = sentence;
        }

        public String sentence() {
            return sentence;
        }

        @Override
        public String toString() {
            return Words.of(this);
        }
    }
}
