@import gg.jte.Content
@import org.chancery.service.console.Frame
@param Frame frame
@param String action
@param Content content
@param boolean files = false
<%-- With files, the upload fields come last, and no button has a name. The service checks every field, so the browser need not. --%>
<form method="post" action="${action}" enctype="${files ? "multipart/form-data" : null}" novalidate>
    <input type="hidden" name="_token" value="${frame.formToken()}">
    <input type="hidden" name="_once" value="${frame.once()}">
    ${content}
</form>
