package org.chancery.service.console.firstrun;

import java.util.List;
import org.chancery.service.console.Screen;

/** Says in the bootstrap ceremony's own words what will be done, and asks for the PINs that this takes. */
public record ReviewStep(Progress progress, String summary, List<String> pinsFor) implements Screen {}
