package org.chancery.icao.asn1;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.chancery.icao.Utopia.CLASSICAL;
import static org.chancery.icao.Utopia.CLASSICAL_DS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.chancery.icao.Edits;
import org.chancery.icao.Utopia;
import org.chancery.icao.asn1.internal.Der;
import org.chancery.icao.asn1.internal.Tag;
import org.chancery.icao.cms.MasterList;
import org.chancery.icao.cms.SecurityObject;
import org.chancery.icao.inspect.Inspection;
import org.chancery.icao.lds.SecurityInfos;
import org.chancery.icao.x509.Certificate;
import org.chancery.icao.x509.Crl;
import org.chancery.keys.verification.Verdict;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files that are small for the memory or the time that they would take. */
class OversizedInputTest {
    private static final byte[] ROOT = CLASSICAL.certificate().encoded();
    private static final byte[] EMPTY = Der.sequence();

    @Test
    void aMillionElementsAreTooManyHoweverTheyAreSpread() {
        byte[] name = many(Tag.SEQUENCE, 1_000, many(Tag.SET, 1_000, EMPTY));
        byte[] certificate = Edits.replace(ROOT, name, 0, 3);

        refused("more than 1,000,000 elements", () -> Certificate.read(certificate));
        refused("more than 1,000,000 elements", () -> Crl.read(Edits.hex("3080" + "0500".repeat(1_000_001) + "0000")));
    }

    @Test
    void onlyAListMayHaveThousandsOfMembers() {
        byte[] crl = CLASSICAL.crl(CLASSICAL_DS.certificate()).encoded();
        byte[] longer = Edits.edit(
                crl, one -> many(Tag.SEQUENCE, 5_000, Edits.members(one).getFirst()), 0, 5);

        assertThat(Crl.read(longer).entries()).hasSize(5_000);
        refused(
                "more than 1000 members",
                () -> Certificate.read(Edits.replace(ROOT, many(Tag.SEQUENCE, 1_001, EMPTY), 0, 3)));
        refused("more than 1000 members", () -> SecurityInfos.ofCardAccess(many(Tag.SET, 1_001, EMPTY)));
    }

    @Test
    void aSecurityObjectCannotAskForHundredsOfVerifications() {
        byte[] sod = CLASSICAL_DS.securityObject(Utopia.files("PPUTO")).encoded();
        byte[] crowded =
                Edits.edit(sod, set -> many(Tag.SET, 17, Edits.members(set).getFirst()), 0, 1, 0, -1);

        refused("more than 16 members", () -> SecurityObject.read(crowded));
    }

    @Test
    void aMasterListCannotHaveEndlessDamagedMembers() {
        byte[] list = CLASSICAL
                .listSigner("ECDSA-P256")
                .masterList(CLASSICAL, List.of(CLASSICAL.certificate()))
                .encoded();
        byte[] crowded = Edits.replace(list, many(Tag.SET, 10_001, EMPTY), 1, 0, 2, 1, 0, 0, 1);

        refused("more than 10000 members", () -> MasterList.read(crowded));
    }

    @Test
    void aKeyOrASignatureIsNeverParsedAtAnySize() {
        byte[] flood = Der.bits(many(Tag.SEQUENCE, 70_000, EMPTY));
        Certificate signed = Certificate.read(Edits.replace(ROOT, flood, 2));

        refused("too large to be a public key", () -> Certificate.read(Edits.replace(ROOT, flood, 0, 6, 1)));
        assertThat(signed.verify(signed.key()))
                .isEqualTo(new Verdict.Invalid("the signature is longer than that of any algorithm"));
    }

    @Test
    void aDownloadFullOfDamageIsSummedUpInAFewShortLines(@TempDir Path folder) throws IOException {
        String ldif = "dn: cn=" + "x".repeat(100_000) + "\n" + "userCertificate;binary:: MAA=\n".repeat(1_200);

        Inspection inspection = Inspection.of(Files.writeString(folder.resolve("a.ldif"), ldif), List.of());

        assertThat(inspection.faults())
                .hasSize(1_001)
                .allMatch(fault -> fault.length() < 700)
                .endsWith("200 more objects that cannot be read");
        assertThat(inspection.signature().detail()).endsWith("not checked on 1200");
    }

    private static byte[] many(int tag, int count, byte[] member) {
        return Der.tagged(tag, Collections.nCopies(count, member).toArray(byte[][]::new));
    }

    private static void refused(String words, ThrowingCallable reading) {
        assertThatExceptionOfType(MalformedException.class).isThrownBy(reading).withMessageContaining(words);
    }
}
