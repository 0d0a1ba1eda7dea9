@import java.util.List
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Option
@import org.chancery.service.exchange.Wishes
@import org.chancery.service.installation.Line
@param Frame frame
@param boolean usual
<%-- A signer's terms. Left empty, they are the usual ones, or what a received request asks for. --%>
@template.ui.select(frame = frame, name = "line", label = "Line that certifies it", none = usual ? "That of its algorithm" : "As requested", options = List.of(new Option(Line.CLASSICAL, "Classical"), new Option(Line.POST_QUANTUM, "Post-quantum")))
@template.ui.field(frame = frame, name = "documentTypes", label = "Document types", required = false, hint = "MRZ codes, with commas between them." + (usual ? " Usually P, for every passport." : ""))
@template.ui.field(frame = frame, name = "keyUsageDays", label = "Days for which it may sign", type = "number", required = false, hint = usual ? "Usually " + Wishes.USUAL_KEY_USAGE_DAYS + " for a Document Signer." : "")
@template.ui.field(frame = frame, name = "documentYears", label = "Years for which a document is valid", type = "number", required = false, hint = usual ? "Usually " + Wishes.USUAL_DOCUMENT_YEARS + "." : "")
