/** The findings about the algorithms as tables, Markdown, CSV and SVG charts. */
@NullMarked
package org.chancery.bench.algorithms.report;

import org.jspecify.annotations.NullMarked;
