package org.chancery.intake;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Portraits of nobody, as JPEG. They are set pixel by pixel, which needs neither a display nor fonts. */
final class Silhouettes {
    // 35 by 45 mm at 300 dots an inch.
    private static final int WIDTH = 413;
    private static final int HEIGHT = 531;
    private static final int BACKGROUND = 0xE8ECF0;

    private static final List<byte[]> IMAGES = IntStream.of(0x3D5A80, 0x5B7553, 0x8C5E58, 0x6D597A, 0x4A4E69)
            .mapToObj(Silhouettes::draw)
            .toList();

    private Silhouettes() {}

    static int count() {
        return IMAGES.size();
    }

    static byte[] get(int index) {
        return IMAGES.get(index).clone();
    }

    private static byte[] draw(int colour) {
        var image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                image.setRGB(x, y, isFigure(x - WIDTH / 2.0, y) ? colour : BACKGROUND);
            }
        }
        var jpeg = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(jpeg)) {
            ImageIO.write(image, "jpeg", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return jpeg.toByteArray();
    }

    private static boolean isFigure(double fromMiddle, int y) {
        boolean head = Math.hypot(fromMiddle / 120, (y - 220) / 160.0) < 1;
        boolean neck = Math.abs(fromMiddle) < 55 && y > 220;
        boolean shoulders = Math.hypot(fromMiddle / 215, (y - 560) / 145.0) < 1;
        return head || neck || shoulders;
    }
}
