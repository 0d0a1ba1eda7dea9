@import java.util.List
@import org.chancery.keys.Algorithms
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.console.Text
@import org.chancery.service.csca.KeyRequest
@import org.chancery.service.csca.Periods
@import org.chancery.service.exchange.Wishes
@param Frame frame
@param String prefix
@param List<String> vaults
@param KeyRequest earlier = null
@template.ui.select(frame = frame, name = prefix + "algorithm", label = "Algorithm", options = Option.ofAlgorithms(Algorithms.all()), none = "Choose one", value = earlier == null ? "" : earlier.algorithm(),
    hint = "It decides the line. Today's borders verify only ICAO conformant algorithms.")
@template.ui.select(frame = frame, name = prefix + "vault", label = "Vault", options = Option.of(vaults), none = "Choose one", value = earlier == null ? "" : earlier.vault(), hint = "The key is made there, and never leaves it.")
<details open="${frame.fields().refused()}">
    <summary>Name and periods</summary>
    @template.ui.field(frame = frame, name = prefix + "commonName", label = "Common name", required = false, value = earlier == null ? "" : Text.plain(earlier.commonName()), hint = "Without one, a key keeps its predecessor's name, and a first key is named after the state.")
    @template.ui.field(frame = frame, name = prefix + "keyUsageYears", label = "Years for which it certifies signers", type = "number", required = false, value = earlier == null ? "" : Text.plain(earlier.keyUsageYears()), hint = "Usually " + Periods.USUAL_CSCA_YEARS + ".")
    @template.ui.field(frame = frame, name = prefix + "documentYears", label = "Years for which a document is valid", type = "number", required = false, value = earlier == null ? "" : Text.plain(earlier.documentYears()), hint = "Usually " + Wishes.USUAL_DOCUMENT_YEARS + ".")
    @template.ui.select(frame = frame, name = prefix + "classicalVault", label = "Vault for a composite key's classical half", options = Option.of(vaults), none = "The same vault", value = earlier == null ? "" : Text.plain(earlier.classicalVault()))
</details>
