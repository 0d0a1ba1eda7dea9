package org.chancery.icao.lds;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.awt.image.BufferedImage;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import javax.imageio.ImageWriteParam;
import org.chancery.testkit.PublicData;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PortraitTest {
    @ParameterizedTest
    @CsvSource({"icao-specimen.jpg,JPEG", "icao-specimen.jp2,JPEG_2000", "bsi-mustermann.jp2,JPEG_2000"})
    void theSpecimensHaveTheirTrueSizeAndStayAsTheyAre(String name, Portrait.Format format) {
        byte[] image = PublicData.bytes("portraits/" + name);
        Portrait portrait = Portrait.of(image);

        assertThat(portrait.header()).isEqualTo(new Portrait.Header(format, 413, 531, 3, 8));
        assertThat(portrait.bytes()).isEqualTo(image);
    }

    @Test
    void aRawCodestreamIsJpeg2000Too() {
        byte[] file = PublicData.bytes("portraits/icao-specimen.jp2");
        byte[] codestream = Arrays.copyOfRange(file, new String(file, ISO_8859_1).indexOf("jp2c") + 4, file.length);

        assertThat(Portrait.of(codestream).header()).isEqualTo(Portrait.of(file).header());
    }

    @Test
    void aProgressiveGreyJpegIsRead() {
        byte[] image = Images.jpeg(BufferedImage.TYPE_BYTE_GRAY, ImageWriteParam.MODE_DEFAULT);

        assertThat(Portrait.of(image).header()).isEqualTo(new Portrait.Header(Portrait.Format.JPEG, 60, 80, 1, 8));
    }

    @Test
    void aThumbnailLendsNeitherItsSizeNorItsEnd() {
        byte[] photo = PublicData.bytes("portraits/icao-specimen.jpg");
        byte[] thumbnail = Images.jpeg();
        byte[] both = ByteBuffer.allocate(photo.length + thumbnail.length + 4)
                .putInt(0xFFD8FFE1)
                .putShort((short) (thumbnail.length + 2))
                .put(thumbnail)
                .put(photo, 2, photo.length - 2)
                .array();

        assertThat(Portrait.of(both).width()).isEqualTo(413);
        assertThatIllegalArgumentException().isThrownBy(() -> Portrait.of(Arrays.copyOf(both, both.length - 100)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"icao-specimen.jpg", "icao-specimen.jp2", "bsi-mustermann.jp2"})
    void aFileCutAnywhereIsRefused(String name) {
        byte[] image = PublicData.bytes("portraits/" + name);
        for (int length = image.length - 1; length >= 0; length -= length < 700 || length > image.length - 9 ? 1 : 37) {
            byte[] cut = Arrays.copyOf(image, length);
            assertThatIllegalArgumentException().isThrownBy(() -> Portrait.of(cut));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"icao-specimen.jpg", "icao-specimen.jp2"})
    void aDamagedHeaderIsReadOrClearlyRefused(String name) {
        byte[] image = PublicData.bytes("portraits/" + name);
        var random = new Random(2);
        for (int i = 0; i < 3000; i++) {
            byte[] damaged = image.clone();
            random.ints(3, 0, 300).forEach(at -> damaged[at] = (byte) random.nextInt(-2, 256));
            try {
                assertThat(Portrait.of(damaged).width()).isBetween(1, 0xFFFF);
            } catch (IllegalArgumentException e) {
                assertThat(e).hasMessageStartingWith("the portrait");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "89504E470D0A1A0A,PNG",
        "'',empty",
        "68656C6C6F,not an image",
        "FFD8FFD9,without image data",
        "FFD8FFC300080800100010 03FFDA0002FFD9,lossless",
        "FFD8FFC000080800100010 04FFDA0002FFD9,CMYK",
        "FFD8FFC000080800000010 03FFDA0002FFD9,height"
    })
    void whatAChipCannotTakeIsNamed(String hex, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Portrait.of(HexFormat.of().parseHex(hex.replace(" ", ""))))
                .withMessageContaining(cause);
    }
}
