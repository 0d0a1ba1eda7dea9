package org.chancery.service.signer;

import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.signing.Mode;
import org.chancery.icao.signing.SodIssuer;
import org.chancery.icao.x509.Certificate;
import org.chancery.keys.Digest;
import org.chancery.service.access.Facility;
import org.chancery.service.api.Problem;
import org.jspecify.annotations.Nullable;

/** A facility's Document Signers that can sign at this moment, and the modes that hold today. */
public final class Shift {
    private final Facility facility;
    private final List<Member> members;
    private final Schedule schedule;
    private final LocalDate today;
    private final Function<Team, SodIssuer> issuers;

    private record Member(Ds ds, Certificate certificate) {
        boolean covers(Signable document) {
            return certificate.maySign(document.code()) && outlasts(document.expiry());
        }

        /** A document is valid to the end of its date of expiry. */
        private boolean outlasts(@Nullable LocalDate expiry) {
            return expiry == null || !expiry.isAfter(lastExpiry());
        }

        LocalDate lastExpiry() {
            return LocalDate.ofInstant(certificate.validity().notAfter().plusSeconds(1), ZoneOffset.UTC)
                    .minusDays(1);
        }
    }

    Shift(Facility facility, List<Ds> active, Schedule schedule, LocalDate today, Function<Team, SodIssuer> issuers) {
        this.facility = facility;
        this.members = active.stream()
                .map(ds -> new Member(ds, Objects.requireNonNull(ds.certificate())))
                .toList();
        this.schedule = schedule;
        this.today = today;
        this.issuers = issuers;
    }

    Facility facility() {
        return facility;
    }

    /** The mode of a document with this code that is registered today. */
    public Mode mode(String code) {
        return schedule.modeOf(code, today);
    }

    /** The hash function for data groups that the service hashes itself. A hybrid takes its classical signer's. */
    public Digest digest(String code) {
        return in(Seat.of(mode(code)).getFirst())
                .filter(member -> member.certificate().maySign(code))
                .findFirst()
                .map(member -> member.ds().key().algorithm().digest())
                .orElse(Digest.SHA_256);
    }

    /** Of those who would now sign a document with this code, the classical one first. Empty if one is lacking. */
    public List<Certificate> certificates(String code) {
        List<Seat> seats = Seat.of(mode(code));
        List<Certificate> certificates = seats.stream()
                .flatMap(seat -> in(seat).map(Member::certificate)
                        .filter(own -> own.maySign(code))
                        .limit(1))
                .toList();
        return certificates.size() == seats.size() ? certificates : List.of();
    }

    /** For a batch, whose every row would otherwise be refused for the one reason. */
    public void requireSigners() {
        Optional<Seat> vacant = vacancies().findFirst();
        if (members.isEmpty() || (vacant.isPresent() && needed().noneMatch(this::isStaffed))) {
            throw vacancy(vacant.orElse(Seat.CLASSICAL));
        }
    }

    /** Why the document cannot be signed in its mode, if that is so. */
    public Optional<Problem.Fault> objection(Signable document) {
        return Seat.of(document.mode()).stream()
                .filter(seat -> in(seat).noneMatch(member -> member.covers(document)))
                .findFirst()
                .map(seat -> objection(seat, document));
    }

    /**
     * The most bytes that EF.SOD and any EF.SOD2 will take, whichever of the signers comes to sign it: one may be spent in the middle of a batch.
     */
    public Map<ElementaryFile, Integer> largestSizesOfAny(Signable document) {
        List<List<Ds>> teams = List.of(List.of());
        for (Seat seat : Seat.of(document.mode())) {
            List<Ds> able = in(seat).filter(member -> member.covers(document))
                    .map(Member::ds)
                    .toList();
            teams = teams.stream()
                    .flatMap(team -> able.stream()
                            .map(next -> Stream.concat(team.stream(), Stream.of(next))
                                    .toList()))
                    .toList();
        }
        var largest = new EnumMap<ElementaryFile, Integer>(ElementaryFile.class);
        teams.forEach(team -> issuers.apply(new Team(document.mode(), team))
                .largestSizes(document.dataGroupHashes())
                .forEach((file, size) -> largest.merge(file, size, Math::max)));
        return largest;
    }

    /** Why a document of this state must not be signed, if a certificate that covers its code is another state's. */
    public Optional<String> stateObjection(String code, String state) {
        return members.stream()
                .map(Member::certificate)
                .filter(certificate -> certificate.maySign(code) && !certificate.isOfState(state))
                .findFirst()
                .map(certificate ->
                        "the issuing state is %s, and the certificate of the Document Signer %s is another's"
                                .formatted(state, certificate.subject()));
    }

    /** In each seat, the signer whose time ends first. */
    Optional<Team> team(Signable document) {
        List<Seat> seats = Seat.of(document.mode());
        var team = new ArrayList<Ds>(seats.size());
        for (Seat seat : seats) {
            in(seat).filter(member -> member.covers(document)).findFirst().ifPresent(member -> team.add(member.ds()));
        }
        return team.size() == seats.size() ? Optional.of(new Team(document.mode(), team)) : Optional.empty();
    }

    /** What to tell the sender of a document that this shift could not sign. */
    Problem obstacle(Signable document) {
        return Seat.of(document.mode()).stream()
                .filter(this::isVacant)
                .findFirst()
                .map(this::vacancy)
                .or(() -> objection(document).map(fault -> Problem.invalid(List.of(fault))))
                .orElseGet(() ->
                        Problem.conflict("The Document Signer has reached its limit. Another must be certified."));
    }

    boolean hasVacancy() {
        return members.isEmpty() || vacancies().findAny().isPresent();
    }

    List<UUID> signers() {
        return members.stream().map(member -> member.ds().id()).toList();
    }

    private Stream<Mode> needed() {
        return schedule
                .modes(
                        members.stream()
                                .flatMap(member -> member.ds().documentTypes().stream())
                                .toList(),
                        today)
                .stream();
    }

    private Stream<Seat> vacancies() {
        return needed().flatMap(mode -> Seat.of(mode).stream()).filter(this::isVacant);
    }

    private boolean isStaffed(Mode mode) {
        return Seat.of(mode).stream().noneMatch(this::isVacant);
    }

    private boolean isVacant(Seat seat) {
        return in(seat).findAny().isEmpty();
    }

    private Stream<Member> in(Seat seat) {
        return members.stream().filter(member -> seat.suits(member.ds()));
    }

    private Problem vacancy(Seat seat) {
        String start = "The facility " + facility.name() + " has no active Document Signer";
        return Problem.conflict(
                members.isEmpty()
                        ? start + ". One needs a certificate, time and quota left."
                        : start + " that is " + seat + ", as its mode needs. Certify one, or set another mode.");
    }

    private Problem.Fault objection(Seat seat, Signable document) {
        return in(seat).filter(member -> member.certificate().maySign(document.code()))
                .map(Member::lastExpiry)
                .max(Comparator.naturalOrder())
                .map(last -> new Problem.Fault(
                        null,
                        "dateOfExpiry",
                        "is after " + last + ", the last day that the Document Signer's certificate covers"))
                .orElseGet(() -> new Problem.Fault(
                        null,
                        "documentCode",
                        "no active %s Document Signer may sign documents of type %s, whose mode is %s"
                                .formatted(seat, document.code(), document.mode())));
    }
}
