package org.chancery.intake;

/** How to read a date such as 03/04/1990. */
public enum DateOrder {
    /** The third of April. */
    DMY,
    /** The fourth of March. */
    MDY
}
