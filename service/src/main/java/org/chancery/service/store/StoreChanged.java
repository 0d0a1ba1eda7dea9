package org.chancery.service.store;

/** Published inside the transaction that changes what the store holds or trusts. */
public record StoreChanged(boolean own) {}
