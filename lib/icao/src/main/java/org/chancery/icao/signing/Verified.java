package org.chancery.icao.signing;

/** An object that passed lint, and whose signature was verified outside the vault. Only this is fit to store. */
public final class Verified<T> {
    private final T value;

    Verified(T value) {
        this.value = value;
    }

    public T value() {
        return value;
    }
}
