package org.chancery.service.console.access;

import org.chancery.service.api.Page;
import org.chancery.service.console.Screen;
import org.chancery.service.console.Tone;
import org.chancery.service.encoding.Agent;

/** The personalization agents, as they were last heard. */
public record AgentList(Page<Agent> agents) implements Screen {
    public static Tone tone(Agent agent) {
        return switch (agent.state()) {
            case RUNNING -> Tone.GOOD;
            case SILENT -> Tone.BAD;
            case STOPPED -> Tone.NEUTRAL;
        };
    }
}
