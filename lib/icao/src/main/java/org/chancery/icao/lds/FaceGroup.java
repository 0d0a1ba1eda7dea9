package org.chancery.icao.lds;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigInteger;
import java.util.List;
import net.sf.scuba.data.Gender;
import org.jmrtd.lds.icao.DG2File;
import org.jmrtd.lds.iso19794.FaceImageInfo;
import org.jmrtd.lds.iso19794.FaceInfo;
import org.jmrtd.lds.iso39794.FaceImageDataBlock;
import org.jmrtd.lds.iso39794.FaceImageInformation2DBlock;
import org.jmrtd.lds.iso39794.FaceImageInformation2DBlock.ImageDataFormatCode;
import org.jmrtd.lds.iso39794.FaceImageInformation2DBlock.ImageSizeBlock;
import org.jmrtd.lds.iso39794.FaceImageRepresentation2DBlock;
import org.jmrtd.lds.iso39794.FaceImageRepresentationBlock;
import org.jmrtd.lds.iso39794.VersionBlock;

/** DG2 with one face. It states only what the image's header shows; all else is left unspecified. */
final class FaceGroup {
    private static final int UNSPECIFIED = 0;

    private FaceGroup() {}

    static byte[] encode(Portrait portrait, FaceEncoding encoding) {
        DG2File file = switch (encoding) {
            case ISO_19794_5 -> DG2File.createISO19794DG2File(List.of(iso19794(portrait)));
            case ISO_39794_5 -> DG2File.createISO39794DG2File(List.of(iso39794(portrait)));
        };
        return file.getEncoded();
    }

    private static FaceInfo iso19794(Portrait portrait) {
        byte[] image = portrait.bytes();
        try {
            return new FaceInfo(List.of(new FaceImageInfo(
                    Gender.UNSPECIFIED,
                    FaceImageInfo.EyeColor.UNSPECIFIED,
                    /* featureMask= */ UNSPECIFIED,
                    /* hairColor= */ UNSPECIFIED,
                    /* expression= */ UNSPECIFIED,
                    /* poseAngle= */ new int[3],
                    /* poseAngleUncertainty= */ new int[3],
                    FaceImageInfo.FACE_IMAGE_TYPE_FULL_FRONTAL,
                    colourSpace(portrait.header()),
                    /* sourceType= */ UNSPECIFIED,
                    /* deviceType= */ UNSPECIFIED,
                    /* quality= */ UNSPECIFIED,
                    new FaceImageInfo.FeaturePoint[0],
                    portrait.width(),
                    portrait.height(),
                    new ByteArrayInputStream(image),
                    image.length,
                    portrait.format() == Portrait.Format.JPEG
                            ? FaceImageInfo.IMAGE_DATA_TYPE_JPEG
                            : FaceImageInfo.IMAGE_DATA_TYPE_JPEG2000)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int colourSpace(Portrait.Header header) {
        if (header.bitsPerSample() != 8) {
            return FaceImageInfo.IMAGE_COLOR_SPACE_OTHER;
        }
        return header.components() == 1 ? FaceImageInfo.IMAGE_COLOR_SPACE_GRAY8 : FaceImageInfo.IMAGE_COLOR_SPACE_RGB24;
    }

    private static FaceImageDataBlock iso39794(Portrait portrait) {
        // No header proves JPEG 2000 lossless: a reversible codestream may have been cut to a bit rate.
        ImageDataFormatCode format = portrait.format() == Portrait.Format.JPEG
                ? ImageDataFormatCode.JPEG
                : ImageDataFormatCode.JPEG2000_LOSSY;
        var size = new ImageSizeBlock(portrait.width(), portrait.height());
        var information =
                new FaceImageInformation2DBlock(format, null, null, null, null, null, null, size, null, null, null);
        var image = new FaceImageRepresentation2DBlock(portrait.bytes(), information, null);
        var representation = new FaceImageRepresentationBlock(
                BigInteger.ZERO, image, null, null, null, null, null, null, null, null);
        return new FaceImageDataBlock(new VersionBlock(3, 2019), List.of(representation), null);
    }
}
