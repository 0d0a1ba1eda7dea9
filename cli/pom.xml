<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.chancery</groupId>
    <artifactId>chancery</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>chancery-cli</artifactId>
  <description>The chancery command and the demo</description>

  <dependencies>
    <dependency>
      <groupId>org.chancery</groupId>
      <artifactId>chancery-service</artifactId>
    </dependency>
    <dependency>
      <groupId>org.chancery</groupId>
      <artifactId>chancery-agent</artifactId>
    </dependency>
    <dependency>
      <groupId>org.chancery</groupId>
      <artifactId>chancery-bench</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>org.chancery</groupId>
      <artifactId>chancery-testkit</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
