package org.chancery.icao.lds;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a kind of chip can hold, and how it can be opened. As text, it is a profile's name and any figures that differ
 * from that profile's: {@code generic} or {@code generic,capacity=80000,largest-file=32767,access=pace}.
 *
 * @param name the chip profile's
 * @param totalBytes the room for all files together, after the operating system's own needs
 */
public record ChipCapacity(String name, int totalBytes, int largestFile, ChipAccess access) {
    private static final Pattern NAME = Pattern.compile("[a-z0-9][a-z0-9._-]{0,63}");
    private static final Pattern BYTES = Pattern.compile("[0-9]{1,9}");
    private static final int MOST_BYTES = 16 << 20;

    /**
     * A chip with the file commands of ISO/IEC 7816. The 128 KiB are an assumption: see the chip's data sheet. The
     * largest file is the readers' limit: JMRTD returns wrong bytes past offset 65,535, and gives no error.
     */
    public static final ChipCapacity GENERIC = new ChipCapacity("generic", 131_072, 65_535, ChipAccess.BOTH);

    /** JMRTD's passport applet, whose files are Java Card arrays. The 64 KiB are an assumption about the card. */
    public static final ChipCapacity JMRTD_APPLET = new ChipCapacity("jmrtd-applet", 65_536, 32_767, ChipAccess.BAC);

    /**
     * How files miss a chip.
     *
     * @param file the file that is too long, or empty where they are too long together
     */
    public record Excess(Optional<ElementaryFile> file, long bytes, int limit) {
        /** The bytes that would have to go. */
        long over() {
            return bytes - limit;
        }

        /** Such as {@code EF.SOD has 36,000 bytes, 3,233 more than the chip's largest file of 32,767}. */
        @Override
        public String toString() {
            String subject = file.map(name -> name + " has").orElse("the files have");
            String what = file.isPresent() ? "largest file" : "capacity";
            return String.format(
                    Locale.ROOT,
                    "%s %,d bytes, %,d more than the chip's %s of %,d",
                    subject,
                    bytes,
                    over(),
                    what,
                    limit);
        }
    }

    public ChipCapacity {
        if (!NAME.matcher(name).matches()) {
            throw new IllegalArgumentException(
                    "a chip profile's name is up to 64 small letters, digits, dots, hyphens and underscores");
        }
        if (Math.min(totalBytes, largestFile) < 1 || Math.max(totalBytes, largestFile) > MOST_BYTES) {
            throw new IllegalArgumentException("a chip's capacity and largest file are 1 to 16,777,216 bytes");
        }
    }

    /** The chips that are known by name alone. */
    public static List<ChipCapacity> known() {
        return List.of(GENERIC, JMRTD_APPLET);
    }

    private static Optional<ChipCapacity> named(String name) {
        return known().stream().filter(chip -> chip.name.equalsIgnoreCase(name)).findFirst();
    }

    /** Reads what {@link #toString} writes. A profile that is not known must give its capacity. */
    public static ChipCapacity parse(String text) {
        List<String> parts = List.of(text.strip().toLowerCase(Locale.ROOT).split("\\s*,\\s*", -1));
        String name = parts.getFirst();
        Optional<ChipCapacity> known = named(name);
        if (known.isEmpty() && parts.stream().noneMatch(part -> part.startsWith("capacity="))) {
            throw new IllegalArgumentException("the chips known by name are generic and jmrtd-applet; give another's"
                    + " figures, as in acme,capacity=80000,largest-file=32767,access=pace");
        }
        ChipCapacity base = known.orElse(GENERIC);
        int total = base.totalBytes;
        int largest = base.largestFile;
        ChipAccess access = base.access;
        for (String part : parts.subList(1, parts.size())) {
            String value = part.substring(part.indexOf('=') + 1);
            switch (part.substring(0, Math.max(0, part.indexOf('=')))) {
                case "capacity" -> total = bytes(value);
                case "largest-file" -> largest = bytes(value);
                case "access" -> access = ChipAccess.named(value);
                default ->
                    throw new IllegalArgumentException(
                            "a chip's figures are capacity=BYTES, largest-file=BYTES and access=pace, bac or both");
            }
        }
        return new ChipCapacity(name, total, Math.min(largest, total), access);
    }

    private static int bytes(String number) {
        if (!BYTES.matcher(number).matches()) {
            throw new IllegalArgumentException(
                    "a chip's capacity and largest file are numbers of bytes, such as 80000");
        }
        return Integer.parseInt(number);
    }

    /** How files of these sizes miss the chip, if they do: by the longest file if that is too long, or else in all. */
    public Optional<Excess> excess(Map<ElementaryFile, Integer> sizes) {
        long total = total(sizes);
        return sizes.entrySet().stream()
                .filter(file -> file.getValue() > largestFile && largestFile < totalBytes)
                .max(Map.Entry.<ElementaryFile, Integer>comparingByValue()
                        .thenComparing(Map.Entry::getKey, Comparator.naturalOrder()))
                .map(file -> new Excess(Optional.of(file.getKey()), file.getValue(), largestFile))
                .or(() -> Optional.of(new Excess(Optional.empty(), total, totalBytes))
                        .filter(all -> all.over() > 0));
    }

    public Optional<Excess> excess(DocumentFiles files) {
        return excess(files.sizes());
    }

    /** The most bytes that one file may have beside the others. Zero where they leave it no room. */
    public int roomFor(ElementaryFile file, Map<ElementaryFile, Integer> sizes) {
        long others = total(sizes) - sizes.getOrDefault(file, 0);
        return Math.clamp(totalBytes - others, 0, largestFile);
    }

    private static long total(Map<ElementaryFile, Integer> sizes) {
        return sizes.values().stream().mapToLong(Integer::longValue).sum();
    }

    @Override
    public String toString() {
        if (known().contains(this)) {
            return name;
        }
        return name + ",capacity=" + totalBytes + ",largest-file=" + largestFile + ",access=" + access;
    }
}
