package org.chancery.service.console.migration;

import java.util.List;
import java.util.Map;
import org.chancery.icao.signing.Mode;
import org.chancery.service.console.Screen;
import org.chancery.service.signer.ModeRule;

/** The modes side by side. {@code inForce} names the facilities that sign ordinary passports in each today. */
public record ModeList(Comparison comparison, Map<Mode, List<String>> inForce, List<ModeRule> rules) implements Screen {
    public String usedAt(Mode mode) {
        List<String> facilities = inForce.getOrDefault(mode, List.of());
        if (facilities.isEmpty()) {
            return "Not in use";
        }
        return "In use at " + (facilities.size() == 1 ? facilities.getFirst() : facilities.size() + " facilities");
    }
}
