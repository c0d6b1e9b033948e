<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ackcheck</groupId>
    <artifactId>ackcheck-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <artifactId>ackcheck-reports</artifactId>
  <description>Results and histories, as files and as console text.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-oracles</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
  </dependencies>
</project>
