package org.chancery.client;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The agents that write a facility's chips. */
public final class Agents {
    private final Transport transport;

    Agents(Transport transport) {
        this.transport = transport;
    }

    /** An encoder without a profile takes documents for any chip. */
    public record NewEncoder(
            String name, String kind, @Nullable String profile) {}

    /** With the chip profiles that the facility's waiting documents need. */
    public record Enrolled(UUID id, String name, String facility, List<String> waitingProfiles) {}

    /** The chips that an agent has in hand, why any of its encoders has stopped, and whether it now stops itself. */
    public record Status(List<UUID> chips, Map<String, String> faults, boolean stopped) {
        public Status {
            faults = faults.entrySet().stream()
                    .collect(Collectors.toMap(Map.Entry::getKey, fault -> Encoding.Outcome.brief(fault.getValue())));
        }
    }

    /** An agent as it was last heard. Its state is {@code running}, {@code silent} or {@code stopped}. */
    public record Agent(
            UUID id,
            String facility,
            String name,
            String state,
            Instant enrolledAt,
            Instant heardAt,
            List<Encoder> encoders,
            Counts chips) {}

    /** {@code fault} is why it stopped while the others went on. */
    public record Encoder(
            String name,
            String kind,
            @Nullable String profile,
            @Nullable String fault,
            Counts chips) {}

    /** Chips by their state now. The spoiled ones include all that were destroyed. */
    public record Counts(int writing, int encoded, int unverified, int spoiled, int inDoubt) {}

    private record Enrolment(UUID journal, @Nullable String name, List<NewEncoder> encoders) {}

    /**
     * For an agent that starts. Its earlier leases end, and the chips that it has not reported are in doubt.
     *
     * @param journal what the agent is known by from one start to the next
     * @param name by default that of the token
     */
    public Enrolled enrol(UUID journal, @Nullable String name, List<NewEncoder> encoders) {
        return transport.post("/encoding/agents", new Enrolment(journal, name, encoders), Enrolled.class);
    }

    /** Due more often than every two minutes, or the agent counts as silent. */
    public void tell(UUID agent, Status status) {
        transport.put("/encoding/agents/" + agent + "/status", status);
    }

    public List<Agent> list() {
        return transport.list("/encoding/agents", Agent.class).toList();
    }

    /** A person's word that an agent is gone, which ends the warnings about it. */
    public void retire(UUID agent) {
        transport.delete("/encoding/agents/" + agent);
    }
}
