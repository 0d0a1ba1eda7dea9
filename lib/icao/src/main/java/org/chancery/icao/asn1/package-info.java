/** The encodings that certificates, lists and EF.SOD arrive in, and the one way in which reading them fails. */
@NullMarked
package org.chancery.icao.asn1;

import org.jspecify.annotations.NullMarked;
