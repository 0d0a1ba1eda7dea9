package org.chancery.bench.algorithms.report;

import java.util.List;

/**
 * A table for people, on a terminal or in Markdown.
 *
 * @param rows the heading first; none if there are only notes
 * @param notes sentences to go below it
 */
public record Table(String title, List<List<String>> rows, List<String> notes) {}
