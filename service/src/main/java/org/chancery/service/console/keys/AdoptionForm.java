package org.chancery.service.console.keys;

import java.util.List;
import org.chancery.service.console.Screen;

/** The form that takes over another system's CSCA. */
public record AdoptionForm(List<String> vaults) implements Screen {}
