package org.chancery.service.console.approvals;

import org.chancery.service.approval.Ceremony;
import org.chancery.service.console.Screen;

/** The record to print and sign, word for word as the API gives it. */
public record CeremonyRecord(Ceremony ceremony, String text) implements Screen {}
