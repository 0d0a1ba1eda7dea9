package org.chancery.agent.chip;

import java.util.Optional;
import java.util.concurrent.Callable;
import net.sf.scuba.smartcards.CardServiceException;
import net.sf.scuba.smartcards.CommandAPDU;
import net.sf.scuba.smartcards.ResponseAPDU;
import org.chancery.agent.chip.ChipException.Kind;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ElementaryFile;
import org.jmrtd.BACKey;
import org.jmrtd.PassportService;
import org.jmrtd.protocol.SecureMessagingWrapper;

/** A chip that JMRTD has opened with PACE or BAC (Doc 9303 Part 11, 4.2), with the eMRTD application selected. */
final class Session {
    private final ChannelService channel;
    private final PassportService passport;
    private final FileReading files;
    private final Optional<byte[]> cardAccess;
    private final Optional<PaceOffer> pace;

    /** In short APDUs. */
    Session(ChipChannel chip, Password password, ChipAccess allowed) {
        this(chip, password, allowed, ChipReader.SHORT_BLOCK);
    }

    /** Under PACE where that is allowed and on offer. A PACE that fails is never followed by the weaker BAC. */
    Session(ChipChannel chip, Password password, ChipAccess allowed, int blockSize) {
        channel = new ChannelService(chip);
        passport = new PassportService(
                channel,
                PassportService.NORMAL_MAX_TRANCEIVE_LENGTH,
                blockSize,
                /* isSFIEnabled= */ false,
                /* shouldCheckMAC= */ true);
        files = new FileReading(this::send, blockSize);
        channel.open();
        cardAccess = readCardAccess();
        pace = cardAccess.filter(_ -> allowed.hasPace()).flatMap(PaceOffer::firstIn);
        if (pace.isPresent()) {
            openWithPace(pace.get(), password);
        } else if (allowed.hasBac() && password instanceof Password.MrzKey mrz) {
            openWithBac(mrz, allowed.hasPace() && cardAccess.isPresent());
        } else if (!allowed.hasPace()) {
            throw new ChipException(Kind.ACCESS_DENIED, "BAC takes the MRZ, and not a CAN");
        } else {
            String consequence = password instanceof Password.Can ? ", and a CAN opens nothing else" : "";
            throw new ChipException(Kind.ACCESS_DENIED, "the chip offers no PACE" + consequence);
        }
    }

    static BACKey bacKey(Password.MrzKey mrz) {
        return new BACKey(mrz.documentNumber(), mrz.dateOfBirth(), mrz.dateOfExpiry());
    }

    Optional<byte[]> cardAccess() {
        return cardAccess;
    }

    /** PACE or BAC. */
    ChipAccess protocol() {
        return pace.isPresent() ? ChipAccess.PACE : ChipAccess.BAC;
    }

    String suite() {
        return pace.map(PaceOffer::suite).orElse("3DES");
    }

    byte[] read(ElementaryFile file) {
        return attempt(Kind.DAMAGED, file + " could not be read", () -> files.whole(file));
    }

    /** Sends a command under secure messaging. An error may come back unprotected, but nothing else. */
    ResponseAPDU send(CommandAPDU command) {
        return attempt(Kind.DAMAGED, "secure messaging failed", () -> {
            SecureMessagingWrapper wrapper = passport.getWrapper();
            ResponseAPDU response = channel.transmit(wrapper.wrap(command));
            if (response.getNr() == 0 && response.getSW() != Commands.SUCCESS) {
                return response;
            }
            // JMRTD sets aside whatever a data object's length claims.
            if (!FileReading.wellFormed(response.getData())) {
                throw new ChipException(Kind.DAMAGED, "the answer is cut short");
            }
            return wrapper.unwrap(response);
        });
    }

    /** A chip with BAC only refuses this in one of many ways. */
    private Optional<byte[]> readCardAccess() {
        var plain = new FileReading(channel::transmit, ChipReader.SHORT_BLOCK);
        try {
            return Optional.of(attempt(
                    Kind.DAMAGED, "EF.CardAccess could not be read", () -> plain.whole(ElementaryFile.CARD_ACCESS)));
        } catch (ChipException e) {
            if (e.kind() == Kind.REFUSED) {
                return Optional.empty();
            }
            throw e;
        }
    }

    private void openWithPace(PaceOffer offer, Password password) {
        attempt(Kind.ACCESS_DENIED, "the chip did not open with the " + password + " under PACE", () -> {
            offer.run(passport, password);
            return passport;
        });
        requireApplication(send(Commands.SELECT_APPLICATION));
    }

    private void openWithBac(Password.MrzKey mrz, boolean forWantOfPace) {
        requireApplication(channel.transmit(Commands.SELECT_APPLICATION));
        String reason = forWantOfPace ? "EF.CardAccess offers no PACE, and " : "";
        attempt(
                Kind.ACCESS_DENIED,
                reason + "the chip did not open with the MRZ under BAC",
                () -> passport.doBAC(bacKey(mrz)));
    }

    private static void requireApplication(ResponseAPDU selection) {
        if (selection.getSW() != Commands.SUCCESS) {
            throw Commands.refusal("select the eMRTD application", selection.getSW());
        }
    }

    private <T> T attempt(Kind kind, String failure, Callable<T> step) {
        try {
            return step.call();
        } catch (ChipException e) {
            throw e.unanswered() ? e : new ChipException(e.kind(), failure + ": " + e.getMessage());
        } catch (Exception e) {
            throw channel.loss().orElseGet(() -> new ChipException(kind, failure + status(e)));
        }
    }

    /** JMRTD's messages quote whole APDUs, holder's data and all, so only a status word is taken from them. */
    private static String status(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof CardServiceException card && card.getSW() != CardServiceException.SW_NONE) {
                return " (status %04X)".formatted(card.getSW() & 0xFFFF);
            }
        }
        return "";
    }
}
