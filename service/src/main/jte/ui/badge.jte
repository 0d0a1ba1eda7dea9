@import org.chancery.service.console.Text
@import org.chancery.service.console.Tone
@param Object text
@param Tone tone = Tone.NEUTRAL
<span class="badge ${tone.style()}">${Text.label(text)}</span>
