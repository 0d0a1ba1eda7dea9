package org.chancery.service.api;

import java.io.IOException;
import java.util.Properties;
import java.util.Set;
import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PropertiesLoaderUtils;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RestController;

/** The contract, and a page to browse it that loads nothing from outside. */
@RestController
class DocsRoutes {
    private static final Set<String> SWAGGER_FILES = Set.of("swagger-ui.css", "swagger-ui-bundle.js");

    private final String swaggerFolder;

    DocsRoutes() throws IOException {
        Properties webjar =
                PropertiesLoaderUtils.loadAllProperties("META-INF/maven/org.webjars/swagger-ui/pom.properties");
        swaggerFolder = "META-INF/resources/webjars/swagger-ui/" + webjar.getProperty("version") + "/";
    }

    @Open
    @GetMapping("/api/openapi.yaml")
    ResponseEntity<Resource> contract() {
        return ResponseEntity.ok().contentType(MediaType.APPLICATION_YAML).body(new ClassPathResource("openapi.yaml"));
    }

    @Open
    @GetMapping("/api/docs")
    ResponseEntity<Resource> page() {
        return serve("docs/index.html");
    }

    @Open
    @GetMapping("/api/docs/{file}")
    ResponseEntity<Resource> asset(@PathVariable String file) {
        if (SWAGGER_FILES.contains(file)) {
            return serve(swaggerFolder + file);
        }
        if (file.equals("start.js")) {
            return serve("docs/start.js");
        }
        throw Problem.notFound("file", file);
    }

    private static ResponseEntity<Resource> serve(String name) {
        MediaType type = MediaTypeFactory.getMediaType(name).orElseThrow();
        return ResponseEntity.ok().contentType(type).body(new ClassPathResource(name));
    }
}
