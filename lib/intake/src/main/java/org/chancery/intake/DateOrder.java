package org.chancery.intake;

/** How to read a date such as 03/04/1990. */
public enum DateOrder {
    /** The third of April. */
    DMY,
    /** The fourth of March. */
    MDY,
    /** For two-digit years alone: 90/04/03 is the third of April. */
    YMD
}
