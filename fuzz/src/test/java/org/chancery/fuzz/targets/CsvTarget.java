package org.chancery.fuzz.targets;

import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import org.chancery.fuzz.Images;
import org.chancery.fuzz.Target;
import org.chancery.intake.BatchFile;
import org.chancery.intake.DateOrder;

/** The CSV of a batch, in a ZIP whose checksums are right. The first byte chooses what the sender states. */
public final class CsvTarget implements Target {
    private static final List<BatchFile.Options> OPTIONS = List.of(
            BatchFile.Options.NONE,
            new BatchFile.Options(DateOrder.YMD, 1930, null),
            new BatchFile.Options(DateOrder.DMY, null, Charset.forName("windows-1251")),
            new BatchFile.Options(null, 1930, Charset.forName("Shift_JIS")));

    private static final String SPREADSHEET = """
            sep=;
            Document number;Surname;Given names;Nationality;Date of birth;Sex;Date of expiry;Portrait;Remark
            SP0000001;Müster-Specimen;Jörg;D;23.08.1974;m;15.04.2034;p.jpg;
            SP0000002;O'Specimen;Seán;UTO;12 Aug 1974;F;15/04/2034;P.JPG;"two
            lines"
            """;
    private static final String EVERY_COLUMN = """
            document_number,surname,given_names,nationality,date_of_birth,sex,date_of_expiry,portrait,document_code,\
            mrz_format,issuing_state,personal_number,mrz_surname,mrz_given_names,can,place_of_birth,date_of_issue,\
            issuing_authority,endorsements,dg13
            SP0000001,Образец,Юлия,UTO,1974-08-12,F,2034-04-15,p.jpg,PP,TD3,UTO,ZE184226B,,,123456,Zenith,2027-01-11,Utopia,None,d.bin
            SP0000002123,Specimen,,UTO,1974-XX-XX,X,2034-04-15,p.jpg,ID,TD1,,,SPECIMEN,ANNA,,,,,,
            """;

    @Override
    public List<byte[]> seeds() {
        return List.of(
                seed(0, Batches.PLAIN, "UTF-8"),
                seed(0, "\uFEFF" + EVERY_COLUMN, "UTF-8"),
                seed(0, "\uFEFF" + Batches.PLAIN.replace(',', '\t'), "UTF-16LE"),
                seed(0, Batches.PLAIN, "UTF-16"),
                seed(0, SPREADSHEET.replace("\n", "\r\n"), "windows-1252"),
                seed(1, Batches.PLAIN, "UTF-8"),
                seed(2, EVERY_COLUMN, "windows-1251"),
                seed(3, EVERY_COLUMN, "Shift_JIS"));
    }

    private static byte[] seed(int options, String text, String encoding) {
        return org.bouncycastle.util.Arrays.prepend(text.getBytes(Charset.forName(encoding)), (byte) options);
    }

    @Override
    public boolean read(byte[] input) throws IOException {
        if (input.length == 0) {
            return false;
        }
        byte[] csv = Arrays.copyOfRange(input, 1, input.length);
        var files = Map.of("batch.csv", csv, "p.jpg", Images.jpeg(), "d.bin", new byte[] {0x6D, 1, 0});
        return Batches.read(Batches.zip(ZipEntry.STORED, files), OPTIONS.get(Math.floorMod(input[0], OPTIONS.size())));
    }
}
