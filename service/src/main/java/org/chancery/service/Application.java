package org.chancery.service;

import org.springframework.boot.autoconfigure.SpringBootApplication;

/** The root of Spring's component scan. */
@SpringBootApplication(proxyBeanMethods = false)
class Application {}
