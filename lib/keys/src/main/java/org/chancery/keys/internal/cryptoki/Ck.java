package org.chancery.keys.internal.cryptoki;

/** The constants of PKCS#11 3.2 that Chancery uses, under the standard's names. */
public final class Ck {
    public static final long CKO_CERTIFICATE = 1;
    public static final long CKO_PUBLIC_KEY = 2;
    public static final long CKO_PRIVATE_KEY = 3;
    public static final long CKO_SECRET_KEY = 4;

    public static final long CKK_RSA = 0;
    public static final long CKK_EC = 3;
    public static final long CKK_AES = 0x1f;
    public static final long CKK_ML_DSA = 0x4a;
    public static final long CKK_SLH_DSA = 0x4b;

    public static final long CKA_CLASS = 0;
    public static final long CKA_TOKEN = 1;
    public static final long CKA_PRIVATE = 2;
    public static final long CKA_LABEL = 3;
    public static final long CKA_VALUE = 0x11;
    public static final long CKA_KEY_TYPE = 0x100;
    public static final long CKA_ID = 0x102;
    public static final long CKA_SENSITIVE = 0x103;
    public static final long CKA_ENCRYPT = 0x104;
    public static final long CKA_DECRYPT = 0x105;
    public static final long CKA_WRAP = 0x106;
    public static final long CKA_UNWRAP = 0x107;
    public static final long CKA_SIGN = 0x108;
    public static final long CKA_SIGN_RECOVER = 0x109;
    public static final long CKA_VERIFY = 0x10a;
    public static final long CKA_DERIVE = 0x10c;
    public static final long CKA_MODULUS = 0x120;
    public static final long CKA_MODULUS_BITS = 0x121;
    public static final long CKA_PUBLIC_EXPONENT = 0x122;
    public static final long CKA_PRIVATE_EXPONENT = 0x123;
    public static final long CKA_PUBLIC_KEY_INFO = 0x129;
    public static final long CKA_VALUE_LEN = 0x161;
    public static final long CKA_EXTRACTABLE = 0x162;
    public static final long CKA_LOCAL = 0x163;
    public static final long CKA_NEVER_EXTRACTABLE = 0x164;
    public static final long CKA_EC_PARAMS = 0x180;
    public static final long CKA_EC_POINT = 0x181;
    public static final long CKA_PARAMETER_SET = 0x61d;

    public static final long CKM_RSA_PKCS_KEY_PAIR_GEN = 0;
    public static final long CKM_RSA_PKCS = 1;
    public static final long CKM_RSA_PKCS_PSS = 0xd;
    public static final long CKM_ML_DSA_KEY_PAIR_GEN = 0x1c;
    public static final long CKM_ML_DSA = 0x1d;
    public static final long CKM_SLH_DSA_KEY_PAIR_GEN = 0x2d;
    public static final long CKM_SLH_DSA = 0x2e;
    public static final long CKM_SHA256_RSA_PKCS = 0x40;
    public static final long CKM_SHA384_RSA_PKCS = 0x41;
    public static final long CKM_SHA512_RSA_PKCS = 0x42;
    public static final long CKM_SHA256_RSA_PKCS_PSS = 0x43;
    public static final long CKM_SHA384_RSA_PKCS_PSS = 0x44;
    public static final long CKM_SHA512_RSA_PKCS_PSS = 0x45;
    public static final long CKM_SHA256 = 0x250;
    public static final long CKM_SHA384 = 0x260;
    public static final long CKM_SHA512 = 0x270;
    public static final long CKM_EC_KEY_PAIR_GEN = 0x1040;
    public static final long CKM_ECDSA = 0x1041;
    public static final long CKM_ECDSA_SHA256 = 0x1044;
    public static final long CKM_ECDSA_SHA384 = 0x1045;
    public static final long CKM_ECDSA_SHA512 = 0x1046;
    public static final long CKM_AES_KEY_GEN = 0x1080;
    public static final long CKM_AES_GCM = 0x1087;

    public static final long CKG_MGF1_SHA256 = 2;
    public static final long CKG_MGF1_SHA384 = 3;
    public static final long CKG_MGF1_SHA512 = 4;

    public static final long CKH_HEDGE_PREFERRED = 0;

    // Of a mechanism.
    public static final long CKF_SIGN = 0x800;

    // Of a token.
    public static final long CKF_PROTECTED_AUTHENTICATION_PATH = 0x100;
    public static final long CKF_TOKEN_INITIALIZED = 0x400;
    public static final long CKF_USER_PIN_COUNT_LOW = 0x10000;
    public static final long CKF_USER_PIN_FINAL_TRY = 0x20000;
    public static final long CKF_USER_PIN_LOCKED = 0x40000;

    private Ck() {}
}
