package org.chancery.service.audit;

/** Who did an act, as the trail names them. */
public record Actor(String name) {
    /** The service itself, in scheduled work. */
    public static final Actor SYSTEM = new Actor("system");

    /** Whoever held the one-time secret of a new installation. */
    public static final Actor BOOTSTRAP = new Actor("bootstrap");
}
