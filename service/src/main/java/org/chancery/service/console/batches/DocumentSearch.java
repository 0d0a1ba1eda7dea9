package org.chancery.service.console.batches;

import java.util.List;
import org.chancery.service.console.Screen;
import org.chancery.service.report.Register;

/** The documents on record under a number, where there is not exactly one. */
public record DocumentSearch(List<Register.Issuance> found, boolean asked) implements Screen {}
