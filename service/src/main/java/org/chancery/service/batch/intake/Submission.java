package org.chancery.service.batch.intake;

import org.chancery.service.access.Facility;
import org.chancery.service.audit.Actor;

/** Who sends a batch, to which facility, and how it is to be read. */
public record Submission(Facility facility, Actor sender, Format format, IntakeOptions options) {}
