/**
 * CMS signed data as it is met in the field, and the two kinds that Doc 9303 builds on it: EF.SOD and master lists.
 * They are read tolerantly and keep their bytes; reading one does not mean trusting it.
 */
@NullMarked
package org.chancery.icao.cms;

import org.jspecify.annotations.NullMarked;
