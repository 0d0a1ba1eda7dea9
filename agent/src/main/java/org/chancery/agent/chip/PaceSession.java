package org.chancery.agent.chip;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.concurrent.Callable;
import net.sf.scuba.smartcards.CardFileInputStream;
import net.sf.scuba.smartcards.CardServiceException;
import net.sf.scuba.smartcards.CommandAPDU;
import net.sf.scuba.smartcards.ResponseAPDU;
import net.sf.scuba.tlv.TLVUtil;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.icao.mrz.Mrz;
import org.jmrtd.BACKey;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.PassportService;
import org.jmrtd.lds.CardAccessFile;
import org.jmrtd.lds.PACEInfo;
import org.jmrtd.protocol.SecureMessagingWrapper;

/** A chip that JMRTD has opened with PACE, with the eMRTD application selected. */
final class PaceSession {
    private static final int BLOCK = PassportService.DEFAULT_MAX_BLOCKSIZE;

    // JMRTD puts an offset into two bytes, and would silently read the start of a longer file again.
    private static final int REACH_OF_JMRTD = 0x10000;

    private final PassportService passport;
    private final byte[] cardAccess;

    PaceSession(ChipChannel chip, Mrz mrz) {
        passport = new PassportService(
                new ChannelService(chip),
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

    private PACEInfo firstOffer() throws IOException {
        return new CardAccessFile(new ByteArrayInputStream(cardAccess))
                .getSecurityInfos().stream()
                        .filter(PACEInfo.class::isInstance)
                        .map(PACEInfo.class::cast)
                        .findFirst()
                        .orElseThrow();
    }

    private byte[] content(ElementaryFile file) throws CardServiceException, IOException {
        var content = new ByteArrayOutputStream();
        try (CardFileInputStream in = passport.getInputStream((short) file.fid(), BLOCK)) {
            content.writeBytes(in.readNBytes(Math.min(in.getLength(), REACH_OF_JMRTD)));
            while (content.size() < in.getLength()) {
                byte[] block = farBlock(content.size());
                content.write(block, 0, Math.min(block.length, in.getLength() - content.size()));
            }
        }
        return content.toByteArray();
    }

    private byte[] farBlock(int offset) throws CardServiceException {
        ResponseAPDU response = send(Commands.readFar(offset, BLOCK));
        byte[] block = response.getNr() == 0 ? new byte[0] : TLVUtil.unwrapDO(0x53, response.getData());
        if (block.length == 0) {
            throw new CardServiceException("No data", response.getSW());
        }
        return block;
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
