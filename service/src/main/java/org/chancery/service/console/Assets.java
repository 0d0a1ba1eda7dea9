package org.chancery.service.console;

import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import org.chancery.keys.Digest;
import org.chancery.service.api.Open;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import org.springframework.http.HttpHeaders;
import org.springframework.stereotype.Controller;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.context.request.ServletWebRequest;

/** The stylesheet, the scripts and the icon, from the service's own jars. */
@Controller
class Assets {
    private final Map<String, Asset> assets;

    Assets() throws IOException {
        String htmx = PropertiesLoaderUtils.loadAllProperties("META-INF/maven/org.webjars.npm/htmx.org/pom.properties")
                .getProperty("version");
        assets = Map.of(
                "console.css", Asset.read("console/console.css", "text/css;charset=UTF-8"),
                "console.js", Asset.read("console/console.js", "text/javascript;charset=UTF-8"),
                "icon.svg", Asset.read("console/icon.svg", "image/svg+xml"),
                "htmx.js",
                        Asset.read(
                                "META-INF/resources/webjars/htmx.org/" + htmx + "/dist/htmx.min.js",
                                "text/javascript;charset=UTF-8"));
    }

    private record Asset(String type, byte[] bytes, String tag) {
        static Asset read(String name, String type) throws IOException {
            byte[] bytes = new ClassPathResource(name).getContentAsByteArray();
            return new Asset(type, bytes, HexFormat.of().formatHex(Digest.SHA_256.hash(bytes)));
        }
    }

    @Open
    @GetMapping("/console/assets/{name}")
    void asset(@PathVariable String name, HttpServletRequest request, HttpServletResponse response) throws IOException {
        Asset asset = Optional.ofNullable(assets.get(name)).orElseThrow(Fallbacks::unknownPage);
        // Kept by the browser, but checked each time, so that an upgrade shows at once.
        response.setHeader(HttpHeaders.CACHE_CONTROL, "no-cache");
        if (!new ServletWebRequest(request, response).checkNotModified(asset.tag())) {
            response.setContentType(asset.type());
            response.getOutputStream().write(asset.bytes());
        }
    }
}
