package org.chancery.icao.lint;

import java.util.List;
import java.util.function.Supplier;

/** A conformant object, changed so that it breaks one rule. */
record Breach(String rule, Supplier<List<Finding>> findings) {
    @Override
    public String toString() {
        return rule;
    }
}
