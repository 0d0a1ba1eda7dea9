package org.chancery.service.console.keys;

import org.chancery.service.console.Screen;
import org.chancery.service.csca.Requests;

/** One received request, and what officers can do with it. */
public record RequestDetail(Requests.Received request) implements Screen {}
