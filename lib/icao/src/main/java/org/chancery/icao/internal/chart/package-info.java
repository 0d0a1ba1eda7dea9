/** Bar charts, drawn as SVG that stands alone or goes inside a page. */
@NullMarked
package org.chancery.icao.internal.chart;

import org.jspecify.annotations.NullMarked;
