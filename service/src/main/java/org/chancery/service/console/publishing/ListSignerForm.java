package org.chancery.service.console.publishing;

import java.util.List;
import org.chancery.service.console.Screen;

/** The form for one list signer, or a rotation of them. */
public record ListSignerForm(List<String> vaults) implements Screen {}
