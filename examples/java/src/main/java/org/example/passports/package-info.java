/** Three small programs on Chancery's libraries: one verifies, one signs, and one has the service sign. */
@NullMarked
package org.example.passports;

import org.jspecify.annotations.NullMarked;
