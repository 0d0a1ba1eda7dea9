@import org.chancery.service.console.Frame
@param Frame frame
@param String href
@param String label
<%-- Plain text for those who may not open it. --%>
@if(frame.mayOpen(href))<a href="${href}">${label}</a>@else${label}@endif
