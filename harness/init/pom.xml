<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.ackcheck</groupId>
    <artifactId>ackcheck-parent</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>ackcheck-init</artifactId>
  <name>Ackcheck init</name>
  <description>Writes a first target file from what a program is seen to do.</description>

  <dependencies>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-run</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-scan</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.ackcheck</groupId>
      <artifactId>ackcheck-engine</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.snakeyaml</groupId>
      <artifactId>snakeyaml-engine</artifactId>
    </dependency>
  </dependencies>
</project>
