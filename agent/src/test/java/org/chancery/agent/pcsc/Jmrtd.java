package org.chancery.agent.pcsc;

import java.io.InputStream;
import javax.smartcardio.Card;
import javax.smartcardio.CardException;
import javax.smartcardio.TerminalFactory;
import net.sf.scuba.smartcards.CardService;
import net.sf.scuba.smartcards.CardServiceException;
import net.sf.scuba.smartcards.CommandAPDU;
import net.sf.scuba.smartcards.ResponseAPDU;
import org.chancery.icao.mrz.Mrz;
import org.jmrtd.BACKey;
import org.jmrtd.PACEKeySpec;
import org.jmrtd.PassportService;
import org.jmrtd.lds.CardAccessFile;
import org.jmrtd.lds.PACEInfo;

/** JMRTD's reader as any application uses it, straight on the JDK's PC/SC. None of Chancery's code is in between. */
final class Jmrtd implements AutoCloseable {
    private static final int BLOCK = PassportService.DEFAULT_MAX_BLOCKSIZE;

    private final PassportService passport;

    private Jmrtd(String reader, boolean shortIdentifiers) throws Exception {
        Card card = TerminalFactory.getInstance("PC/SC", null)
                .terminals()
                .getTerminal(reader)
                .connect("*");
        passport = new PassportService(
                new Service(card), PassportService.NORMAL_MAX_TRANCEIVE_LENGTH, BLOCK, shortIdentifiers, true);
        passport.open();
    }

    static Jmrtd underPace(String reader, Mrz mrz) throws Exception {
        var jmrtd = new Jmrtd(reader, true);
        var offers = new CardAccessFile(jmrtd.passport.getInputStream(PassportService.EF_CARD_ACCESS, BLOCK));
        var pace = (PACEInfo) offers.getSecurityInfos().iterator().next();
        jmrtd.passport.doPACE(
                PACEKeySpec.createMRZKey(key(mrz)),
                pace.getObjectIdentifier(),
                PACEInfo.toParameterSpec(pace.getParameterId()),
                pace.getParameterId());
        jmrtd.passport.sendSelectApplet(true);
        return jmrtd;
    }

    static Jmrtd underBac(String reader, Mrz mrz) throws Exception {
        var jmrtd = new Jmrtd(reader, false);
        jmrtd.passport.sendSelectApplet(false);
        jmrtd.passport.doBAC(key(mrz));
        return jmrtd;
    }

    private static BACKey key(Mrz mrz) {
        return new BACKey(mrz.documentNumber(), mrz.dateOfBirth(), mrz.dateOfExpiry());
    }

    byte[] read(int fid) throws Exception {
        try (InputStream in = passport.getInputStream((short) fid, BLOCK)) {
            return in.readAllBytes();
        }
    }

    @Override
    public void close() {
        passport.close();
    }

    private static final class Service extends CardService {
        private final Card card;

        Service(Card card) {
            this.card = card;
        }

        @Override
        public void open() {}

        @Override
        public boolean isOpen() {
            return true;
        }

        @Override
        public ResponseAPDU transmit(CommandAPDU command) throws CardServiceException {
            try {
                return new ResponseAPDU(card.getBasicChannel()
                        .transmit(new javax.smartcardio.CommandAPDU(command.getBytes()))
                        .getBytes());
            } catch (CardException e) {
                throw new CardServiceException("PC/SC failed", e);
            }
        }

        @Override
        public byte[] getATR() {
            return card.getATR().getBytes();
        }

        @Override
        public void close() {
            try {
                card.disconnect(true);
            } catch (CardException e) {
                throw new IllegalStateException(e);
            }
        }

        @Override
        public boolean isConnectionLost(Exception problem) {
            return problem.getCause() instanceof CardException;
        }
    }
}
