package org.chancery.agent.chip;

import static net.sf.scuba.tlv.TLVUtil.wrapDO;
import static org.chancery.agent.chip.Commands.require;

import java.nio.charset.StandardCharsets;
import java.util.Optional;
import net.sf.scuba.smartcards.CommandAPDU;
import org.bouncycastle.crypto.engines.AESEngine;
import org.bouncycastle.crypto.macs.CMac;
import org.bouncycastle.crypto.params.KeyParameter;
import org.bouncycastle.util.Arrays;
import org.chancery.agent.chip.ChipException.Kind;
import org.chancery.icao.lds.ChipAccess;
import org.chancery.icao.lds.ChipCapacity;
import org.chancery.icao.lds.DocumentFiles;
import org.chancery.icao.lds.ElementaryFile;
import org.chancery.keys.Digest;

/**
 * The commands of ISO/IEC 7816-4 and -9 in short APDUs: EXTERNAL AUTHENTICATE for the transport key, CREATE FILE, UPDATE
 * BINARY, PUT DATA for the access keys, and ACTIVATE FILE to lock.
 */
record GenericProfile(ChipCapacity capacity, Optional<TransportKey> key) implements ChipProfile {
    // Leaves room for the offset and data objects of an odd INS.
    private static final int BLOCK = 240;
    private static final byte TRANSPARENT_FILE = 0x01;
    private static final int TRANSPORT_KEY = 0x01;
    private static final int PACE_MRZ = 0x01;
    private static final int PACE_CAN = 0x02;
    private static final int BAC_SEED = 0x03;
    private static final int BAC_SEED_BYTES = 16;
    private static final int TRIES_LEFT = 0x63C0;
    private static final int BLOCKED = 0x6983;

    @Override
    public void open(ChipChannel chip) {
        chip.reset();
        require(chip, Commands.SELECT_MASTER_FILE, "select its master file");
        Commands.requireAbsent(chip, ElementaryFile.CARD_ACCESS);
        require(chip, Commands.SELECT_APPLICATION, "select the eMRTD application");
        Commands.requireNoDocument(chip);
        unlock(chip);
    }

    @Override
    public void write(ChipChannel chip, DocumentFiles files, AccessKeys keys) {
        check(files, keys);
        open(chip);
        files.find(ElementaryFile.CARD_ACCESS).ifPresent(content -> {
            require(chip, Commands.SELECT_MASTER_FILE, "select its master file");
            write(chip, ElementaryFile.CARD_ACCESS, content);
            require(chip, Commands.SELECT_APPLICATION, "select the eMRTD application");
        });
        for (ElementaryFile file : files.present()) {
            if (file != ElementaryFile.CARD_ACCESS) {
                write(chip, file, files.get(file));
            }
        }
        load(chip, keys, keys.access(files));
    }

    @Override
    public void lock(ChipChannel chip) {
        chip.reset();
        unlock(chip);
        require(chip, Commands.SELECT_MASTER_FILE, "select its master file");
        require(chip, new CommandAPDU(0, 0x44, 0, 0), "lock");
        chip.reset();
        if (present(chip) == Commands.SUCCESS) {
            throw new ChipException(Kind.NOT_LOCKED, "after the lock, the chip still allows personalization");
        }
    }

    private static void write(ChipChannel chip, ElementaryFile file, byte[] content) {
        byte[] parameters = Arrays.concatenate(
                wrapDO(0x80, Commands.number(content.length)),
                wrapDO(0x82, new byte[] {TRANSPARENT_FILE}),
                wrapDO(0x83, Commands.number(file.fid())),
                wrapDO(0x88, new byte[] {(byte) (file.sfi() << 3)}));
        CommandAPDU create = new CommandAPDU(0, 0xE0, 0, 0, wrapDO(0x62, parameters));
        require(chip, create, "create " + file + " of " + content.length + " bytes");
        Commands.fill(chip, file, content, BLOCK);
    }

    /** Each password as Doc 9303 Part 11, 9.7.2 and 9.7.3 encode it. A protocol whose key is not loaded stays off. */
    private static void load(ChipChannel chip, AccessKeys keys, ChipAccess access) {
        byte[] mrz = Digest.SHA_1.hash(keys.mrz().mrzInformation().getBytes(StandardCharsets.US_ASCII));
        if (access.hasPace()) {
            require(chip, put(PACE_MRZ, mrz), "take its PACE key");
        }
        keys.can()
                .ifPresent(
                        can -> require(chip, put(PACE_CAN, can.getBytes(StandardCharsets.US_ASCII)), "take its CAN"));
        if (access.hasBac()) {
            require(chip, put(BAC_SEED, Arrays.copyOf(mrz, BAC_SEED_BYTES)), "take its BAC key");
        }
    }

    private static CommandAPDU put(int object, byte[] value) {
        return new CommandAPDU(0, 0xDA, 0x01, object, value);
    }

    private void unlock(ChipChannel chip) {
        int status = present(chip);
        if (status == BLOCKED) {
            throw new ChipException(Kind.TRANSPORT_KEY, "the chip is blocked, after too many wrong transport keys");
        }
        if ((status & 0xFFF0) == TRIES_LEFT) {
            String problem = key.isPresent() ? "the transport key is wrong" : "the chip wants a transport key";
            throw new ChipException(Kind.TRANSPORT_KEY, "%s (tries left: %d)".formatted(problem, status & 0xF));
        }
        if (status == Commands.REFERENCE_NOT_FOUND) {
            // Such a blank may have been anybody's on its way here.
            throw new ChipException(Kind.TRANSPORT_KEY, "a transport key was given, but the chip has none");
        }
        if (status != Commands.SUCCESS) {
            throw Commands.refusal("open for personalization", status);
        }
    }

    /** Answers a challenge with the key. Without a key it only asks whether one is needed, which uses up no try. */
    private int present(ChipChannel chip) {
        byte[] proof = new byte[0];
        if (key.isPresent()) {
            var challenge = Commands.send(chip, new CommandAPDU(0, 0x84, 0, 0, 8));
            if (challenge.getSW() != Commands.SUCCESS) {
                return challenge.getSW();
            }
            proof = cmac(key.get(), challenge.getData());
        }
        return Commands.send(chip, new CommandAPDU(0, 0x82, 0, TRANSPORT_KEY, proof))
                .getSW();
    }

    private static byte[] cmac(TransportKey key, byte[] challenge) {
        var cmac = new CMac(AESEngine.newInstance(), Long.SIZE);
        cmac.init(new KeyParameter(key.bytes()));
        cmac.update(challenge, 0, challenge.length);
        byte[] proof = new byte[cmac.getMacSize()];
        cmac.doFinal(proof, 0);
        return proof;
    }
}
