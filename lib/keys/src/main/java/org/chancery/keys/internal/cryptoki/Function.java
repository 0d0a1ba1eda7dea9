package org.chancery.keys.internal.cryptoki;

/** The functions in use, each with its place in {@code CK_FUNCTION_LIST}. Later versions only append to that list. */
enum Function {
    C_Initialize(0),
    C_Finalize(1),
    C_GetSlotList(4),
    C_GetTokenInfo(6),
    C_GetMechanismList(7),
    C_GetMechanismInfo(8),
    C_OpenSession(12),
    C_CloseSession(13),
    C_CloseAllSessions(14),
    C_GetSessionInfo(15),
    C_Login(18),
    C_Logout(19),
    C_DestroyObject(22),
    C_GetAttributeValue(24),
    C_FindObjectsInit(26),
    C_FindObjects(27),
    C_FindObjectsFinal(28),
    C_EncryptInit(29),
    C_Encrypt(30),
    C_DecryptInit(33),
    C_Decrypt(34),
    C_SignInit(42),
    C_Sign(43),
    C_GenerateKey(58),
    C_GenerateKeyPair(59);

    /** The length of the list in version 2.x. */
    static final int COUNT = 68;

    final int index;

    Function(int index) {
        this.index = index;
    }
}
