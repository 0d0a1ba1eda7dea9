package org.chancery.bench.algorithms;

/** An algorithm in one place, with the throw-away keys that its operations need. One thread uses it at a time. */
interface Rig extends AutoCloseable {
    /** About as long as the signed attributes of an EF.SOD. */
    int MESSAGE_BYTES = 150;

    /** Makes whatever the operation starts from, unless an earlier operation has left it. */
    Work prepare(Operation operation);

    Size size();

    /** Destroys the keys. */
    @Override
    default void close() {}
}
