@import gg.jte.Content
@import org.chancery.service.console.Frame
@import org.chancery.service.console.Navigation
@param Frame frame
@param Navigation navigation
@param String notice
@param Content content
<!DOCTYPE html>
<html lang="en">
<head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="htmx-config" content='{"allowEval": false, "allowScriptTags": false, "includeIndicatorStyles": false, "historyEnabled": false}'>
    <title>${frame.fields().refused() ? "Not done: " : ""}${frame.title()} · ${frame.isTest() ? "TEST · " : ""}Chancery</title>
    <link rel="icon" href="/console/assets/icon.svg">
    <link rel="stylesheet" href="/console/assets/console.css">
    <script src="/console/assets/htmx.js" defer></script>
    <script src="/console/assets/console.js" defer></script>
</head>
<body class="${frame.person().isPresent() ? "inside" : "outside"}">
<header class="masthead">
    <a class="skip" href="#main">Skip to the content</a>
    @if(frame.isTest())
        <p class="test-mark"><strong>Test installation</strong> Its keys and documents are not real.</p>
    @endif
    <div class="bar">
        <a class="brand" href="/console/overview"><img src="/console/assets/icon.svg" alt="" width="28" height="28">Chancery</a>
        @if(frame.installation().isPresent())
            <span class="owner">${frame.installation().get().organization()} · ${frame.installation().get().state()}</span>
        @endif
        @if(frame.person().isPresent())
            <div class="person">
                <a href="/console/account"><span class="unseen">Your account: </span>${frame.person().get().name()}</a>
                @template.ui.form(frame = frame, action = "/console/sign-out", content = @`<button>Sign out</button>`)
            </div>
        @endif
    </div>
</header>
<div class="shell">
    @if(frame.person().isPresent())
        <nav class="sections" aria-label="Sections">
            <ul>
                @for(var section : navigation.sections())
                    <li><a href="${section.path()}" aria-current="${navigation.isAt(section) ? "true" : null}">${section.title()}</a></li>
                @endfor
            </ul>
        </nav>
    @endif
    <main id="main" tabindex="-1">
        @if(navigation.tabs().size() > 1)
            <nav class="tabs" aria-label="This section">
                <ul>
                    @for(var tab : navigation.tabs())
                        <li><a href="${tab.path()}" aria-current="${navigation.isAt(tab) ? "true" : null}">${tab.title()}</a></li>
                    @endfor
                </ul>
            </nav>
        @endif
        @if(!notice.isEmpty())
            <p class="note info notice" role="status">${notice}</p>
        @endif
        @if(frame.fields().refused())
            <div class="note bad refusal" role="alert" tabindex="-1" autofocus>
                <strong>This was not done</strong>
                <ul>
                    @for(var complaint : frame.fields().complaints())
                        @if(complaint.field() == null)
                            <li>${complaint.text()}</li>
                        @else
                            <li><a href="#${complaint.field()}">${complaint.text()}</a></li>
                        @endif
                    @endfor
                </ul>
            </div>
        @endif
        ${content}
    </main>
</div>
</body>
</html>
