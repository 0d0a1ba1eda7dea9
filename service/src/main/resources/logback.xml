<configuration>
  <!-- Standard output belongs to a command's results. -->
  <appender name="stderr" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%d{yyyy-MM-dd'T'HH:mm:ss.SSSX,UTC} %level %logger{0}: %msg%n</pattern>
    </encoder>
  </appender>

  <!-- A failed start is reported once, by the command. -->
  <logger name="org.springframework.boot.SpringApplication" level="OFF"/>
  <logger name="org.springframework.boot.diagnostics" level="OFF"/>

  <!-- These quote what a caller sent. -->
  <logger name="org.springframework.web" level="ERROR"/>

  <root level="WARN">
    <appender-ref ref="stderr"/>
  </root>
</configuration>
