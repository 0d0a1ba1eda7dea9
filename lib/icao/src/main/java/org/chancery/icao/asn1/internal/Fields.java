package org.chancery.icao.asn1.internal;

import java.util.List;
import java.util.Optional;

/** A cursor over the members of a SEQUENCE. */
public final class Fields {
    private final Element sequence;
    private final List<Element> members;
    private int position;

    Fields(Element sequence) {
        this.sequence = sequence;
        this.members = sequence.children();
    }

    public Element next() {
        if (position == members.size()) {
            throw sequence.fault("has too few members");
        }
        return members.get(position++);
    }

    public Element next(int tag) {
        return next().expect(tag);
    }

    /** Takes the next member if it has one of these tags. */
    public Optional<Element> optional(int... tags) {
        for (int tag : tags) {
            if (position < members.size() && members.get(position).tag() == tag) {
                return Optional.of(next());
            }
        }
        return Optional.empty();
    }

    public void end() {
        if (position < members.size()) {
            throw members.get(position).fault("does not belong there");
        }
    }
}
