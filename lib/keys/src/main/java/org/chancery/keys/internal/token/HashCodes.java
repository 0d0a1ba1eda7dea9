package org.chancery.keys.internal.token;

import org.chancery.keys.Digest;
import org.chancery.keys.internal.cryptoki.Ck;

/** The mechanisms that are built on one hash function. */
record HashCodes(long hash, long mgf1, long pkcs1, long pss, long ecdsa) {
    static HashCodes of(Digest digest) {
        return switch (digest) {
            case SHA_256 ->
                new HashCodes(
                        Ck.CKM_SHA256,
                        Ck.CKG_MGF1_SHA256,
                        Ck.CKM_SHA256_RSA_PKCS,
                        Ck.CKM_SHA256_RSA_PKCS_PSS,
                        Ck.CKM_ECDSA_SHA256);
            case SHA_384 ->
                new HashCodes(
                        Ck.CKM_SHA384,
                        Ck.CKG_MGF1_SHA384,
                        Ck.CKM_SHA384_RSA_PKCS,
                        Ck.CKM_SHA384_RSA_PKCS_PSS,
                        Ck.CKM_ECDSA_SHA384);
            case SHA_512 ->
                new HashCodes(
                        Ck.CKM_SHA512,
                        Ck.CKG_MGF1_SHA512,
                        Ck.CKM_SHA512_RSA_PKCS,
                        Ck.CKM_SHA512_RSA_PKCS_PSS,
                        Ck.CKM_ECDSA_SHA512);
            case SHA_1, SHA_224, SHAKE128, SHAKE256 ->
                throw new IllegalArgumentException("Nothing is signed with " + digest);
        };
    }
}
