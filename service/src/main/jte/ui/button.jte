@import org.chancery.service.console.Frame
@param Frame frame
@param String href
@param String label
@param String style = ""
<%-- A link that looks like a button, for those who may open it. --%>
@if(frame.mayOpen(href))<a class="button ${style}" href="${href}">${label}</a>@endif
