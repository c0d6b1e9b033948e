<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ackcheck</groupId>
    <artifactId>ackcheck-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>ackcheck-trial</artifactId>
  <description>The stage: target processes, effect sinks, and the run of a target's oracles.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-target-file</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-scenarios</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-reports</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-providers</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-tap</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.netty</groupId>
      <artifactId>netty-codec-http</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.oshi</groupId>
      <artifactId>oshi-core</artifactId>
    </dependency>
  </dependencies>
</project>
