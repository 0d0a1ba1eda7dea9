@import org.chancery.service.console.batches.ChosenFiles
@param ChosenFiles files
@if(files.file().isPresent())<input type="hidden" name="keptFile" value="${files.file().get().text()}">@endif
@if(files.portraits().isPresent())<input type="hidden" name="keptPortraits" value="${files.portraits().get().text()}">@endif
