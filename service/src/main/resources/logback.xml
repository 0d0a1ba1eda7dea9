<configuration>
  <appender name="stderr" class="org.chancery.service.logging.StandardError"/>

  <logger name="org.chancery" level="${chancery.log.level:-WARN}"/>

  <!-- A failed start is reported once, by the command. -->
  <logger name="org.springframework.boot.SpringApplication" level="OFF"/>
  <logger name="org.springframework.boot.diagnostics" level="OFF"/>

  <!-- These quote what a caller sent. -->
  <logger name="org.springframework.web" level="ERROR"/>

  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
