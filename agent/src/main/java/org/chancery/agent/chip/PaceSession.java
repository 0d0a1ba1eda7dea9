package org.chancery.agent.chip;

import java.io.IOException;
import java.util.NoSuchElementException;
import java.util.concurrent.Callable;
import net.sf.scuba.smartcards.CardServiceException;
import net.sf.scuba.smartcards.CommandAPDU;
import net.sf.scuba.smartcards.ResponseAPDU;
import org.bouncycastle.asn1.ASN1Encodable;
import org.bouncycastle.asn1.ASN1Integer;
import org.bouncycastle.asn1.ASN1ObjectIdentifier;
import org.bouncycastle.asn1.ASN1Sequence;
import org.bouncycastle.asn1.ASN1Set;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.mrz.Mrz;
import org.jmrtd.BACKey;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.PassportService;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.protocol.ReadBinaryAPDUSender;
import org.jmrtd.protocol.SecureMessagingWrapper;

/** A chip that JMRTD has opened with PACE, with the eMRTD application selected. */
final class PaceSession {
    private static final int BLOCK = PassportService.DEFAULT_MAX_BLOCKSIZE;
    private static final int PACE_VERSION = 2;

    private final PassportService passport;
    private final ReadBinaryAPDUSender reader;
    private final byte[] cardAccess;

    PaceSession(ChipChannel chip, Mrz mrz) {
        var channel = new ChannelService(chip);
        reader = new ReadBinaryAPDUSender(channel);
        passport = new PassportService(
                channel,
                PassportService.NORMAL_MAX_TRANCEIVE_LENGTH,
                BLOCK,
                /* isSFIEnabled= */ true,
                /* shouldCheckMAC= */ true);
        cardAccess = attempt("EF.CardAccess could not be read", () -> {
            passport.open();
            return content(ElementaryFile.CARD_ACCESS);
        });
        PACEInfo offer = attempt("EF.CardAccess offers no PACE", this::firstOffer);
        attempt("the chip did not open with the MRZ", () -> {
            var key = new BACKey(mrz.documentNumber(), mrz.dateOfBirth(), mrz.dateOfExpiry());
            passport.doPACE(
                    PACEKeySpec.createMRZKey(key),
                    offer.getObjectIdentifier(),
                    PACEInfo.toParameterSpec(offer.getParameterId()),
                    offer.getParameterId());
            passport.sendSelectApplet(true);
            return passport;
        });
    }

    byte[] cardAccess() {
        return cardAccess;
    }

    byte[] read(ElementaryFile file) {
        return attempt(file + " could not be read", () -> content(file));
    }

    /** Sends a command under secure messaging. */
    ResponseAPDU send(CommandAPDU command) {
        return attempt("secure messaging failed", () -> {
            SecureMessagingWrapper wrapper = passport.getWrapper();
            ResponseAPDU response = passport.transmit(wrapper.wrap(command));
            return response.getNr() == 0 && response.getSW() != Commands.SUCCESS ? response : wrapper.unwrap(response);
        });
    }

    /** Not with JMRTD's CardAccessFile, which logs a stack trace for each entry that it cannot read. */
    private PACEInfo firstOffer() {
        for (ASN1Encodable entry : ASN1Set.getInstance(cardAccess)) {
            ASN1Sequence info = ASN1Sequence.getInstance(entry);
            String protocol =
                    ASN1ObjectIdentifier.getInstance(info.getObjectAt(0)).getId();
            if (PACEInfo.checkRequiredIdentifier(protocol) && integer(info, 1) == PACE_VERSION) {
                return new PACEInfo(protocol, PACE_VERSION, integer(info, 2));
            }
        }
        throw new NoSuchElementException();
    }

    private static int integer(ASN1Sequence fields, int index) {
        return ASN1Integer.getInstance(fields.getObjectAt(index)).intValueExact();
    }

    private byte[] content(ElementaryFile file) throws CardServiceException, IOException {
        return FileReading.whole((offset, length) -> block(file, offset, length), BLOCK);
    }

    /** The first block selects the file. JMRTD puts an offset into two bytes, so far ones go by our own command. */
    private byte[] block(ElementaryFile file, int offset, int length) throws CardServiceException, IOException {
        if (offset <= Commands.LAST_OFFSET_IN_HEADER) {
            byte[] block = reader.sendReadBinary(
                    passport.getWrapper(),
                    Commands.BY_SHORT_IDENTIFIER | file.sfi(),
                    offset,
                    length,
                    /* isSFIEnabled= */ offset == 0,
                    /* isTLVEncodedOffsetNeeded= */ false);
            return block == null ? new byte[0] : block;
        }
        ResponseAPDU response = send(Commands.readFar(offset, BLOCK));
        if (response.getNr() == 0) {
            throw new CardServiceException("No data", response.getSW());
        }
        return FileReading.valueOf(response.getData());
    }

    /** JMRTD's messages quote whole APDUs, holder's data and all, so only a status word is taken from them. */
    private static <T> T attempt(String failure, Callable<T> step) {
        try {
            return step.call();
        } catch (Exception e) {
            throw new ChipException(failure + explanation(e));
        }
    }

    private static String explanation(Throwable failure) {
        for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
            if (cause instanceof ChipException) {
                return ": " + cause.getMessage();
            }
            if (cause instanceof CardServiceException card && card.getSW() != CardServiceException.SW_NONE) {
                return " (status %04X)".formatted(card.getSW() & 0xFFFF);
            }
        }
        return "";
    }
}
