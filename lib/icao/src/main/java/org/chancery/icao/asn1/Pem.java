package org.chancery.icao.asn1;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The text form of RFC 7468. */
public final class Pem {
    private static final Pattern BEGIN = Pattern.compile("-----BEGIN [A-Z0-9 #]{1,40}-----");
    private static final String END = "-----END ";
    private static final int LINE_LENGTH = 64;

    private Pem() {}

    /** The objects in a file: each block of a PEM text, whatever its label, or else the bytes themselves. */
    public static List<byte[]> objects(byte[] file) {
        if (isBinary(file)) {
            return List.of(file.clone());
        }
        String text = new String(file, StandardCharsets.ISO_8859_1);
        var objects = new ArrayList<byte[]>();
        Matcher begin = BEGIN.matcher(text);
        int end = 0;
        while (begin.find(end)) {
            end = text.indexOf(END, begin.end());
            if (end < 0) {
                throw new MalformedException("PEM block " + (objects.size() + 1) + " has no END line");
            }
            objects.add(decode(text.substring(begin.end(), end), objects.size() + 1));
        }
        return objects.isEmpty() ? List.of(file.clone()) : objects;
    }

    /** The only object in a file. */
    public static byte[] object(byte[] file) {
        List<byte[]> objects = objects(file);
        if (objects.size() > 1) {
            throw new MalformedException("the file holds " + objects.size() + " PEM blocks where one was expected");
        }
        return objects.getFirst();
    }

    /** The label is, for example, {@code CERTIFICATE}. */
    public static String encode(String label, byte[] object) {
        String lines = Base64.getMimeEncoder(LINE_LENGTH, new byte[] {'\n'}).encodeToString(object);
        return "-----BEGIN " + label + "-----\n" + lines + "\n" + END + label + "-----\n";
    }

    /** Each object has an INTEGER or an OID within its first bytes, and their tags never occur in text. */
    private static boolean isBinary(byte[] file) {
        for (int i = 0; i < Math.min(file.length, LINE_LENGTH); i++) {
            if (file[i] >= 0 && file[i] < '\t') {
                return true;
            }
        }
        return false;
    }

    private static byte[] decode(String base64, int number) {
        try {
            return Base64.getDecoder().decode(base64.replaceAll("\\s", ""));
        } catch (IllegalArgumentException e) {
            throw new MalformedException("PEM block " + number + " is not base64", e);
        }
    }
}
