package org.chancery.service.audit;

/** A place in the chain, and the hash there. */
public record Link(long sequence, byte[] hash) {
    static Link start() {
        return new Link(0, new byte[32]);
    }

    Link followedBy(AuditRecord record) {
        return new Link(sequence + 1, record.chained(hash, sequence + 1));
    }
}
